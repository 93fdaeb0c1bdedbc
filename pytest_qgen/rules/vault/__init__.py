"""The rules for a stored vault."""

from pytest_qgen.rules.vault.check import VAULT_RULES, check_vault

__all__ = ["VAULT_RULES", "check_vault"]
