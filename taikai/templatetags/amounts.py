from fractions import Fraction

from django import template
from django.utils.html import format_html

from taikai.templatetags.look import MINUS, change

register = template.Library()


@register.filter
def exact_change(amount: Fraction | int) -> str:
    """As `change`, keeping the decimals: stakes are whole fortieths, so three are enough."""
    if amount == round(amount):
        return change(amount)
    tone, sign = ("plus", "+") if amount > 0 else ("minus", MINUS)
    digits = f"{float(abs(amount)):,.3f}".rstrip("0")
    return format_html('<span class="{}">{}{}</span>', tone, sign, digits)
