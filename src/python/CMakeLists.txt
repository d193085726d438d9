# corpuscle._core, which sees only the public headers. pyproject.toml puts it beside the package in python/.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core STABLE_ABI NB_SUPPRESS_WARNINGS module.cpp)
corpuscle_warn(_core)
target_link_libraries(_core PRIVATE Corpuscle::files)
target_compile_definitions(_core PRIVATE CORPUSCLE_VERSION="${PROJECT_VERSION}")
set_target_properties(_core PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # For libraries outside the system's folders.
install(TARGETS _core LIBRARY DESTINATION corpuscle COMPONENT python)
