from pytest_qgen.report.schema import RuleResult

__all__ = ["RuleResult"]
