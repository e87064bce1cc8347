from taikai.demo.events import add_demo

__all__ = ["add_demo"]
