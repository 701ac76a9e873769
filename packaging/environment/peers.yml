# The programs that ./run bench times Heatprint against.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - pip
  - numpy
  - scipy
  - networkx
  - tqdm
  - scikit-learn
  - pytorch_geometric
  - pytorch=2.10.0=cpu_mkl*
