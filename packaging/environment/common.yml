# Everything but LibTorch, whose build ./run takes from torch-cpu.txt or torch-cuda.txt.
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler=2.0
  - gxx=15.3
  - binutils
  - cmake=4.4
  - ninja=1.13
  - patch
  - ccache=4.14
  - clang-tools=22.1
  - clang-22  # The headers that clang-tidy needs, and libFuzzer.
  - qt6-main=6.11
  - vtk-base=9.6.1
  - eigen=5.0.1
  - libboost-devel=1.90
  - tbb-devel
  - libhwy
  - libarchive
  - cli11
  - indicators
  - nlohmann_json
  - simdjson
  - igraph
  - libsvm
  - pugixml
  - libcurl
  - gtest
  - ruff
  - mypy
  # VTK's CMake configuration looks for these.
  - vtk-io-ffmpeg=9.6.1
  - zlib
  - expat
  - liblzma-devel
  - libgl-devel
  - libopengl-devel
  - libegl-devel
