# The figures of Hartung and Frank (2011), as printed. Three numbers are precision, recall and F.

# Tables 1 to 4. A fourth item holds the superscripts of F.
ten:
  multiply:
    controlled_lda: {esel: [0.58, 0.65, 0.61, "L,P"], mpc: [0.57, 0.64, 0.60]}
    labeled_lda: {esel: [0.68, 0.54, 0.60, "D"], mpc: [0.55, 0.61, 0.58, "D"]}
    dependency_vsm: {esel: [0.48, 0.58, 0.53, "P"], mpc: [0.57, 0.60, 0.58]}
    pattern_vsm: {esel: [0.63, 0.46, 0.54], mpc: [0.60, 0.58, 0.59]}
  add:
    controlled_lda: {esel: [0.55, 0.66, 0.61, "D,P"], mpc: [0.59, 0.71, 0.64]}
    labeled_lda: {esel: [0.53, 0.57, 0.55, "D,P"], mpc: [0.50, 0.45, 0.47, "D,P"]}
    dependency_vsm: {esel: [0.38, 0.65, 0.48, "P"], mpc: [0.57, 0.60, 0.58]}
    pattern_vsm: {esel: [0.71, 0.35, 0.47], mpc: [0.47, 0.56, 0.51]}
ten_sparse:
  multiply:
    controlled_lda: {esel: [0.39, 0.31, 0.35], mpc: [0.37, 0.27, 0.32]}
    labeled_lda: {esel: [0.30, 0.18, 0.23], mpc: [0.20, 0.18, 0.19]}
    dependency_vsm: {esel: [0.20, 0.10, 0.13], mpc: [0.37, 0.26, 0.30]}
    pattern_vsm: {esel: [0.00, 0.00, 0.00], mpc: [0.00, 0.00, 0.00]}
  add:
    controlled_lda: {esel: [0.43, 0.33, 0.38], mpc: [0.44, 0.28, 0.34]}
    labeled_lda: {esel: [0.34, 0.16, 0.22], mpc: [0.37, 0.18, 0.24]}
    dependency_vsm: {esel: [0.16, 0.17, 0.17], mpc: [0.36, 0.21, 0.27]}
    pattern_vsm: {esel: [0.13, 0.04, 0.06], mpc: [0.17, 0.25, 0.20]}

# Table 5: F under ESel, and its superscripts.
large:
  controlled_lda:
    all: {multiply: [0.04], add: [0.02]}
    property: {multiply: [0.18, "L,D"], add: [0.10, "D"]}
  labeled_lda:
    all: {multiply: [0.03], add: [0.04]}
    property: {multiply: [0.15], add: [0.15]}
  dependency_vsm:
    all: {multiply: [0.02], add: [0.02]}
    property: {multiply: [0.12], add: [0.07]}

# Table 6: Controlled LDA with ESel and multiplication.
by_attribute:
  all:
    WIDTH: [0.67, 1.00, 0.80]
    WEIGHT: [0.80, 0.57, 0.67]
    MAGNETISM: [0.50, 1.00, 0.67]
    SPEED: [0.50, 0.50, 0.50]
    TEXTURE: [0.33, 1.00, 0.50]
    DURATION: [0.50, 0.50, 0.50]
    TEMPERATURE: [0.30, 0.75, 0.43]
    AGE: [0.33, 0.50, 0.40]
    THICKNESS: [1.00, 0.25, 0.40]
    DEGREE: [1.00, 0.20, 0.33]
    LENGTH: [0.17, 1.00, 0.29]
    DEPTH: [1.00, 0.14, 0.25]
    ACTION: [0.17, 0.50, 0.25]
    LIGHT: [0.33, 0.17, 0.22]
    POSITION: [0.14, 0.25, 0.18]
    COLOR: [0.13, 0.25, 0.17]
  property:
    WIDTH: [1.00, 0.50, 0.67]
    WEIGHT: [0.50, 0.57, 0.53]
    SPEED: [1.00, 0.50, 0.67]
    TEXTURE: [0.33, 1.00, 0.50]
    DURATION: [1.00, 1.00, 1.00]
    TEMPERATURE: [0.43, 0.75, 0.55]
    THICKNESS: [0.50, 0.13, 0.20]
    LENGTH: [0.50, 1.00, 0.67]
    DEPTH: [1.00, 0.86, 0.92]
    LIGHT: [0.20, 0.17, 0.18]
    POSITION: [0.20, 0.25, 0.22]
    SHARPNESS: [1.00, 1.00, 1.00]
    SERIOUSNESS: [0.50, 1.00, 0.67]
    COLOR: [0.29, 0.50, 0.36]
    LOYALTY: [1.00, 1.00, 1.00]
average:
  all: [0.49, 0.54, 0.51]
  property: [0.63, 0.63, 0.63]  # as printed; the rows above give a recall of 0.68
# Footnote 10: the same F for L-LDA, on the property attributes.
labeled_lda_average: 0.47

# Table 7: the prediction and the right attribute.
sample:
  thin layer: [THICKNESS, THICKNESS]
  heavy load: [WEIGHT, WEIGHT]
  shallow water: [DEPTH, DEPTH]
  short holiday: [DURATION, DURATION]
  attractive force: [MAGNETISM, MAGNETISM]
  short hair: [LENGTH, LENGTH]
  serious book: [DIFFICULTY, MIND]
  blue line: [COLOR, UNION]
  weak president: [POSITION, POWER]
  fluid society: [REPUTE, CHANGEABLENESS]
  short flight: [DISTANCE, DURATION]
  rough bark: [TEXTURE, EVENNESS]
  faint heart: [CONSTANCY, COWARDICE]

# Section 5.2.2: Pearson's r with F over all attributes. Both have p < 0.01.
correlations: {training_size: 0.19, ambiguity_rate: 0.23}

# Sections 4 and 5.
wordnet: {adjectives: 3592, phrases: 7901, attributes: 262}
experiments:
  ten: {attributes: 10, test: 100, sparse: 22, topics: 42}
  all: {attributes: 206, development: 496, test: 345, topics: 400}
  property: {attributes: 73, test: 112, topics: 400}
