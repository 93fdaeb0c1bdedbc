"""Is the database what the paper's files say now? Hashes are recomputed, never believed."""

from collections.abc import Iterable

import msgspec

from pytest_qgen.formats.files import InputError, digest, read_text
from pytest_qgen.formats.vault.database import (
    POLICIES_WITHOUT_NODES,
    BodyUnit,
    Manifest,
    ObjectUnit,
)
from pytest_qgen.rules.findings import NothingToCheck, Problem, RuleSet, counted, excerpt
from pytest_qgen.rules.vault.paper import squashed
from pytest_qgen.rules.vault.problems import REBUILD, RENDER, Problems, about, cause_of
from pytest_qgen.rules.vault.stored import Section, StoredPaper
from pytest_qgen.rules.vault.units import characters, json_list

_BODY = ("section_level", "section_title", "unit_kind", "part_ordinal", "unit_text")
_OBJECT = ("paper_id", "object_kind", "object_label", "caption_text", "nearby_body_text")
_NO_NODE = {"node_id": "", "section_path_json": "[]"}
Units = Iterable[BodyUnit] | Iterable[ObjectUnit]


def units_hash(units: Units, policy: str) -> str:
    """The hash that a manifest holds of its body units, or of its objects."""
    return _hash([_fields(unit, policy) for unit in units])


def embedded_hash(units: Units, policy: str) -> str:
    """The embedder's: it reads the indexable units by id, and without their place in the tree."""
    fields = (_fields(unit, policy) for unit in units if unit.indexable)
    blank = {} if policy in POLICIES_WITHOUT_NODES else _NO_NODE
    return _hash(sorted((each | blank for each in fields), key=lambda each: str(each["unit_id"])))


def retrieval_identity(manifest: Manifest) -> str:
    names = ["ocr_result_hash", "retrieval_policy_version", "structure_tree_hash"]
    names += ["body_units_hash", "object_units_hash"]
    return _hash({name: getattr(manifest, name) for name in names})


def embedding_identity(endpoint: str, model: str, dimension: int) -> str:
    where = {"provider": "openai_compatible", "endpoint": endpoint.rstrip("/")}
    return _hash(where | {"model": model, "dimension": dimension})


def vector_identity(retrieval: object, embedding: object) -> str:
    return _hash({"retrieval_identity": str(retrieval), "embedding_identity": str(embedding)})


def _fields(unit: BodyUnit | ObjectUnit, policy: str) -> dict[str, object]:
    names = ["unit_id", "section_path", *(_BODY if isinstance(unit, BodyUnit) else _OBJECT)]
    names += [] if policy in POLICIES_WITHOUT_NODES else _NO_NODE
    return {name: getattr(unit, name) for name in names} | {"retrieval_policy_version": policy}


def _hash(value: object) -> str:
    """Of what `json.dumps(value, sort_keys=True, ensure_ascii=False)` gives, but sooner."""
    try:
        return digest(msgspec.json.format(msgspec.json.encode(value, order="sorted"), indent=0))
    except UnicodeEncodeError:  # PaperForge could not have hashed half a surrogate pair either.
        return ""


RULES = RuleSet[StoredPaper]()


def _manifest(stored: StoredPaper) -> Manifest:
    if stored.rows.manifest is None:
        raise NothingToCheck("no paper has a manifest")
    return stored.rows.manifest


def _unknown_recipe(stored: StoredPaper) -> NothingToCheck:
    return NothingToCheck(f"{stored.rows.revision.unknown} of {stored.rows.database} is not known")


def _has_result_hash(stored: StoredPaper) -> bool:
    """Without a role index, PaperForge's later revisions take whatever other hash they find."""
    return stored.rows.revision.is_ours or stored.paper.folder.role_index.exists()


@RULES.rule(
    "paper-built",
    "TC-7.1",
    wrong="These papers were never built, or their rows cannot be read.",
    **REBUILD,
)
def paper_built(stored: StoredPaper) -> Problems:
    if problem := stored.rows.problem:
        yield Problem(problem, identity=problem.partition(":")[0])
    elif stored.rows.manifest is None:
        if stored.paper.listing.item is None:
            raise NothingToCheck("the library index lists no checked paper")
        text = "the table meta has no manifest for it, so no build has finished it"
        yield Problem(text, identity="no manifest")


@RULES.rule(
    "result-hash-fresh",
    "TC-7.3",
    wrong=(
        "These papers' files have changed behind PaperForge's back, so its build passes them by."
    ),
    **RENDER,
)
def result_hash_fresh(stored: StoredPaper) -> Problems:
    paper = stored.paper
    if stored.rows.manifest is None or not paper.folder.result_hash.exists():
        raise NothingToCheck("no built paper has a result-hash.txt")
    if stored.rows.revision.is_ours:
        raise NothingToCheck("only PaperForge's build believes result-hash.txt")
    if stored.rows.revision.policy is None:
        raise _unknown_recipe(stored)
    if not _has_result_hash(stored):
        raise NothingToCheck("no paper has the role index that result-hash.txt covers")
    try:
        claimed = read_text(paper.folder.result_hash).strip()
    except InputError as error:
        yield Problem(str(error), identity=cause_of(error))
        return
    if claimed != paper.result_hash:
        yield Problem(
            f"result-hash.txt says {claimed[:12]!r}, the files give {paper.result_hash[:12]!r}; "
            "PaperForge's build believes that file",
            identity="another hash",
        )


@RULES.rule(
    "manifest-fresh",
    "TC-7.3",
    wrong="These papers' files have changed since the database was built.",
    remedy="mend any result-hash-fresh of these papers first, and then build their units again",
    command=REBUILD["command"],
)
def manifest_fresh(stored: StoredPaper) -> Problems:
    manifest, paper = _manifest(stored), stored.paper
    if stored.rows.revision.policy is None:
        raise _unknown_recipe(stored)
    hashes = [("structure_tree_hash", manifest.structure_tree_hash, paper.tree_hash)]
    if _has_result_hash(stored):
        hashes.insert(0, ("ocr_result_hash", manifest.ocr_result_hash, paper.result_hash))
    for name, recorded, actual in hashes:
        if recorded != actual:
            yield Problem(
                f"its files changed after the build: the manifest's {name} is {recorded[:12]}, "
                f"the files give {actual[:12]}",
                identity=f"{name} {actual[:12]}",
            )
            return


@RULES.rule(
    "manifest-policy",
    "TC-7.5",
    wrong="These papers were built under older rules than the others.",
    **REBUILD,
)
def manifest_policy(stored: StoredPaper) -> Problems:
    found, revision = _manifest(stored).retrieval_policy_version, stored.rows.revision
    if revision.policy is None:
        raise _unknown_recipe(stored)
    if found != revision.policy:
        yield Problem(
            f"it was built under the policy {found}; schema {revision.schema} uses "
            f"{revision.policy}",
            identity=f"policy {found}",
        )


@RULES.rule(
    "manifest-units",
    "TC-7.6",
    wrong="These papers' stored passages have changed since the build.",
    **REBUILD,
)
def manifest_units(stored: StoredPaper) -> Problems:
    manifest, revision = _manifest(stored), stored.rows.revision
    counts = {
        "body_units": (manifest.body_unit_count, len(stored.body)),
        "object_units": (manifest.object_unit_count, len(stored.objects)),
    }
    wrong = {table: pair for table, pair in counts.items() if pair[0] != pair[1]}
    for table, (recorded, actual) in wrong.items():
        text = f"the manifest counts {recorded} rows in {table}, which holds {actual}"
        yield Problem(text, identity=f"count of {table}", size=abs(recorded - actual))
    if not revision.unknown:
        yield from _wrong_hashes(stored, manifest)
    elif not wrong:
        raise _unknown_recipe(stored)


def _wrong_hashes(stored: StoredPaper, manifest: Manifest) -> Problems:
    policy, revision = manifest.retrieval_policy_version, stored.rows.revision
    # Replacing a row moves it, which matters only to a search that hashes the rows as they lie.
    body = stored.body
    if not revision.hides_unproven:
        body = [unit for section in stored.sections.values() for unit in section.units]
    hashes = [("body_units", manifest.body_units_hash, units_hash(body, policy))]
    if not revision.is_ours:
        hashes += [("object_units", manifest.object_units_hash, units_hash(stored.objects, policy))]
    for table, recorded, actual in hashes:
        if recorded and recorded != actual:
            text = f"its rows in {table} do not give the manifest's {table}_hash"
            yield Problem(text, identity=f"hash of {table} {actual[:12]}")


def _label_differences(unit: BodyUnit, section: Section) -> dict[str, str]:
    differences = {}
    titles = json_list(unit.section_path_json) or []
    if titles != section.titles and _squashed(titles) != _squashed(section.titles):
        differences["path"] = f"the path {unit.section_path!r} for {'/'.join(section.titles)!r}"
    if (node := section.node) is None:
        return differences
    if unit.section_level != node.level or squashed(unit.section_title) != squashed(node.title):
        level = f"at level {unit.section_level} for level {node.level}"
        differences["heading"] = f"{unit.section_title!r} {level}"
    if json_list(unit.page_span_json) != node.page_span:
        differences["pages"] = f"the pages {unit.page_span_json} for {node.page_span}"
    return differences


def _squashed(titles: list[object] | list[str]) -> list[str]:
    return [squashed(str(title)) for title in titles]


def _text_difference(node_id: str, section: Section) -> Problems:
    # Text before the first heading that no unit holds is a warning of its own.
    lacking = section.absent if section.node or section.foreign else []
    if not (lacking or section.foreign or section.word_gap):
        return
    where = f"the units of {excerpt(section.titles[-1])}"
    if lacking:
        block = lacking[0]
        text = f"{where} lack the text of {block.key}, {excerpt(block.content)}"
        size = characters(lacking) + len(section.foreign)
        yield Problem(text, identity=f"{node_id} lacks {block.key}", size=size)
    elif section.foreign:
        text = f"{where} hold text that is not theirs, {excerpt(section.foreign)}"
        yield Problem(text, identity=f"{node_id} holds other text", size=len(section.foreign))
    else:
        gap, size = "more" if section.word_gap > 0 else "fewer", abs(section.word_gap)
        text = f"{where} have the right letters in {counted(size, f'{gap} word')}"
        yield Problem(text, identity=f"{node_id} has other spaces", size=size)


@RULES.rule(
    "units-fresh",
    "TC-7.6",
    wrong="Stored passages do not have their sections' text, title or pages.",
    **REBUILD,
)
def units_fresh(stored: StoredPaper) -> Problems:
    for unit in stored.strays:
        text = f"{unit.unit_id} belongs to no section of the tree"
        yield Problem(text, identity=f"{unit.unit_id} strays")
    for node_id, section in stored.sections.items():
        yield from _text_difference(node_id, section)
        for unit in section.units:
            if differences := _label_differences(unit, section):
                text = f"differs from the tree: it has {'; '.join(differences.values())}"
                yield about(unit.unit_id, differences, f"{unit.unit_id} {text}")
