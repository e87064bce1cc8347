from scoring.models.award import Award
from scoring.models.entry import HandEntry, Submission
from scoring.models.result import Adjustment, Result
from scoring.models.stakes import Stake

__all__ = ["Adjustment", "Award", "HandEntry", "Result", "Stake", "Submission"]
