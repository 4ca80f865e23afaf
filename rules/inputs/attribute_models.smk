"""The tables that attribute models read."""

FAMILIES = ["corpus"] + ["encoder"] * bool(ENCODER)


def model_inputs(models, **experiment):
    """An experiment's attributes and phrases, and what the models' records ask for, by name."""
    names = {"attributes", "phrases"}.union(*(model.inputs for model in models))
    return {name: layout.ATTRIBUTE_INPUTS[name].format(**experiment) for name in sorted(names)}
