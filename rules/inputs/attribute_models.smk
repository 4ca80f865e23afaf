"""The tables that attribute models read."""

FAMILIES = ["corpus"] + ["encoder"] * bool(ENCODER)


def built_in(gold):
    """The name of a gold set that isn't the user's."""
    return gold if gold in BUILT_IN_GOLDS else None


def models_in(wildcards):
    return family(wildcards.family, built_in(wildcards.gold))


def model_inputs(models, gold, subset):
    """An experiment's attributes and phrases, and what the models' records ask for, by name."""
    golds = {name: CONFIG.attributes.models_of(gold) for model in models for name in model.inputs}
    golds |= {"attributes": gold, "phrases": gold}
    return {
        name: layout.ATTRIBUTE_INPUTS[name].format(gold=golds[name], subset=subset)
        for name in sorted(golds)
    }


def families(gold):
    """The `encoder` models are left out on SemCor, whose many phrases they would have to encode."""
    return ["corpus"] if is_semcor(gold) else FAMILIES


def predictions(wildcards):
    names = ["paper", *families(wildcards.gold)]
    return expand(layout.PREDICTIONS, family=names, gold=wildcards.gold, subset=wildcards.subset)
