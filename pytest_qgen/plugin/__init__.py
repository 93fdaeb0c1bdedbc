"""The entry point. Every pytest run loads it, so it imports nothing that is not needed yet."""

import warnings
from collections.abc import Generator
from typing import Any

import pytest

from pytest_qgen import settings
from pytest_qgen.plugin.marked import keys_for_clients

pytest_plugins = [f"{__name__}.{name}" for name in ("cassette_hooks", "layers", "fixtures")]

_MARKERS = (
    "layer_a(allow_hosts=[]): fakes answer its model calls, and nothing leaves the machine",
    "layer_b(allow_hosts=[], volatile=[], not_secrets=[], record_errors=False): calls a real "
    "model, through cassettes",
    "non_ar_regression: holds the task types other than Action Recognition unchanged",
    "covers(id, ...): the requirements that the test verifies",
)


def pytest_addoption(parser: pytest.Parser) -> None:
    for setting in settings.SETTINGS:
        setting.declare(parser)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None]:
    with keys_for_clients(early_config):  # A conftest may import the user's client.
        yield
    _add_record_mode(parser, args)


def _add_record_mode(parser: pytest.Parser, args: list[str]) -> None:
    """Add --record-mode late, only if it is asked for, and if no plugin or conftest has it."""
    if not any(arg.startswith((settings.RECORD_MODE.option, "-h", "--help")) for arg in args):
        return
    probe = f"{settings.RECORD_MODE.option}=none"
    try:
        _, unknown = parser.parse_known_and_unknown_args([probe, *args])
    except pytest.UsageError:  # Another's option takes other values, or pytest is about to stop.
        return
    if probe in unknown:
        parser.getgroup("qgen").addoption(
            settings.RECORD_MODE.option,
            choices=settings.RECORD_MODES,
            help=settings.RECORD_MODE.help,
        )


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> int | None:
    # pytest picks its rootdir before it knows our options. It takes the DIR of `--qgen-vault DIR`
    # for a test path then, and ignores the local ini file. So start again with `--qgen-vault=DIR`.
    given = [str(argument) for argument in config.invocation_params.args]
    if (joined := _with_equals_signs(given)) == given:
        return None
    if capture := config.pluginmanager.get_plugin("capturemanager"):
        capture.stop_global_capturing()  # This gives stdin back, for --pdb.
    return pytest.main(joined, config.invocation_params.plugins)


def _with_equals_signs(arguments: list[str]) -> list[str]:
    options = {setting.option for setting in settings.SETTINGS if "path" in setting.kind}
    joined: list[str] = []
    for argument in arguments:
        if joined and joined[-1] in options:
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


@pytest.hookimpl(tryfirst=True, specname="pytest_configure")
def pytest_configure_quietly() -> None:
    # pytest-asyncio, which we bring along, would open a run with advice, or stop it (-W error).
    warnings.filterwarnings("ignore", ".*asyncio_default_fixture_loop_scope")


def pytest_configure(config: pytest.Config) -> None:
    for marker in _MARKERS:
        config.addinivalue_line("markers", marker)
    # Before anything is refused, so that an earlier report never passes for this run's.
    if not hasattr(config, "workerinput"):  # Workers report to the controller, which alone writes.
        from pytest_qgen.report.reporter import Reporter

        config.pluginmanager.register(Reporter(config), "qgen-reporter")
    if (mode := settings.RECORD_MODE.text(config)) not in settings.RECORD_MODES:
        modes = ", ".join(settings.RECORD_MODES)
        raise pytest.UsageError(f"the record mode is {mode!r}; expected one of {modes}")
    has_vault = bool(settings.VAULT.paths(config))
    has_search = bool(settings.QUERIES.paths(config) and settings.SEARCH.text(config))
    has_data = has_search or any(setting.paths(config) for setting in settings.DATA)
    if settings.BASELINE_UPDATE.enabled(config) and not (
        settings.BASELINE.paths(config) and has_data
    ):
        raise pytest.UsageError("--qgen-baseline-update needs --qgen-baseline, and data to check")
    for setting, needed, is_given in (
        (settings.QUERIES, "--qgen-vault or --qgen-search", has_vault or has_search),
        (settings.SEARCH, "--qgen-vault or --qgen-queries", has_vault or has_search),
        (settings.QRELS, "--qgen-queries", settings.QUERIES.paths(config)),
    ):
        if config.getoption(setting.option) and not is_given:
            raise pytest.UsageError(f"{setting.option} needs {needed}")
    if not has_data and (ids := list(filter(settings.RULE_ID.fullmatch, config.args))):
        raise pytest.UsageError(
            f"{ids[0]} checks data; give the --qgen-vault or --qgen-questions of its run as well"
        )
    if has_data and not config.getoption("help"):
        from pytest_qgen.plugin.data_checks import DataChecks

        config.pluginmanager.register(DataChecks(config), "qgen-data-checks")


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    for setting in settings.SETTINGS:
        node.workerinput[setting.ini] = setting.for_worker(node.config)


def pytest_report_header(config: pytest.Config) -> list[str]:
    found = ((setting, *setting.lookup(config)) for setting in settings.SETTINGS)
    lines = [
        f"qgen {setting.name.replace('_', ' ')}: {', '.join(values)} (from {origin})"
        for setting, values, origin in found
        if values
    ]
    if not lines:
        return []
    from pytest_qgen.report.terminal import printable

    return list(map(printable, lines))
