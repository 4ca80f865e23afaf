"""Which of the user's systems answer each gold set, and what they read."""


def gold_set_of(wildcards):
    return GoldSet(wildcards.get("kind", "attributes"), wildcards.gold, wildcards.get("subset", "all"))


def own_answers(gold_set):
    """The tables of the systems that answer a gold set."""
    place = layout.OWN_PREDICTIONS if gold_set.task == "attributes" else layout.OWN_ANSWERS
    where = gold_set._asdict() | {"kind": gold_set.task}
    return [place.format(system=system, **where) for system in OWN_SYSTEMS.get(gold_set, ())]


def own_file(wildcards):
    return OWN_SYSTEMS[gold_set_of(wildcards)][wildcards.system]


def own_contents(wildcards):
    path = own_file(wildcards)
    with plain_errors():
        return contents(*own_models.source_files(Path(path)) if own.is_model(path) else [path])


def own_inputs(wildcards):
    """The gold set; for a table also the set of all attributes, and for a model the corpus."""
    gold_set, semcor = gold_set_of(wildcards), is_semcor(wildcards.gold)
    files = gold_set.places(semcor)
    if not own.is_model(own_file(wildcards)):
        return files | {f"whole_{key}": at for key, at in gold_set.whole.places(semcor).items()}
    files |= {"counts": layout.PSEUDO_DOCUMENTS} if gold_set.task == "attributes" else {}
    return files | {"shards": all_shards(), "duplicates": DUPLICATES, "held_out": HELD_OUT}
