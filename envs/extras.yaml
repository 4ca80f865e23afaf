# phrasense.yaml with the stanza and encoder extras, for the jobs that need one of them.
channels:
  - conda-forge
dependencies:
  - python >=3.11,<3.14
  - filelock >=3.16
  - huggingface_hub >=0.30
  - jinja2 >=3.1
  - markupsafe >=2
  - matplotlib-base >=3.9
  - nltk >=3.10,<4
  - numpy >=2.0,<3
  - onnx >=1.17,<2
  - onnxruntime >=1.20,<2
  - openpyxl >=3.1
  - platformdirs >=4
  - pyarrow >=20
  - pydantic >=2.10,<3
  - pyyaml >=6
  - rich >=13
  - scikit-learn >=1.6,<2
  - scipy >=1.15,<2
  - spacy >=3.8,<3.9
  - tabulate >=0.9
  - typing-extensions >=4.4
  - tokenizers >=0.20,<1
  - sentence-transformers >=5
  - stanza >=1.10,<2
