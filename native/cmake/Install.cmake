# What cmake --install gives: the package that plugins are built with. It holds no binary.
include(CMakePackageConfigHelpers)
write_basic_package_version_file(BustleConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(FILES include/bustle/plugin.h include/bustle/plugin_batch.h include/bustle/plugin_kit.h
  DESTINATION include/bustle)
install(FILES cmake/BustleConfig.cmake cmake/BustleCarrier.cmake cmake/BustleFlags.cmake
  cmake/BustleExports.map "${CMAKE_CURRENT_BINARY_DIR}/BustleConfigVersion.cmake"
  DESTINATION share/cmake/Bustle)
