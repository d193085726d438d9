# shellcheck shell=bash
# What the Python module's scripts share. Source it after lib.sh.

# From conda-forge.
python_tools=(python=3.12 auditwheel matplotlib-base mypy nanobind numpy patchelf pip pytest ruff scikit-build-core)
python=$PWD/build/python/bin/python
export python

use_python_tools() {
    install_packages "${build_packages[@]:?}"
    use_conda_prefix "$PWD/build/python" "${python_tools[@]}"
}
