find_package(glfw3 3.3 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/ImGui.cmake)

add_executable(corpuscle
  actions.cpp
  app.cpp
  brush.cpp
  camera_rig.cpp
  canvas.cpp
  documents.cpp
  gestures.cpp
  gui.cpp
  main.cpp
  main_loop.cpp
  notices.cpp
  recorder.cpp
  window.cpp
  dialogs/cards.cpp
  dialogs/dialogs.cpp
  dialogs/discover.cpp
  dialogs/file_dialog.cpp
  dialogs/help.cpp
  dialogs/library.cpp
  panels/creature_card.cpp
  panels/family_chart.cpp
  panels/force_curve.cpp
  panels/inspector.cpp
  panels/life_panel.cpp
  panels/matrix_panel.cpp
  panels/plots.cpp
  panels/settings_panels.cpp
  panels/side_panel.cpp
  panels/start_panel.cpp
  panels/time_bar.cpp
  panels/toasts.cpp
  panels/toolbar.cpp
  panels/types_panel.cpp
  widgets/basics.cpp
  widgets/controls.cpp
  widgets/icons.cpp
  widgets/theme.cpp)
corpuscle_configure(corpuscle)
target_compile_definitions(corpuscle PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(corpuscle PRIVATE corpuscle_explore corpuscle_render corpuscle_sandbox corpuscle_store
  corpuscle_options glfw imgui::imgui fmt::fmt)
# These files are short and share long headers, so they build several times faster in batches.
set_target_properties(corpuscle PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)

set(fonts "")
foreach(face Regular SemiBold)
  find_file(INTER_${face} NAMES Inter-${face}.otf Inter-${face}.ttf
    PATHS /usr/share/fonts ENV CONDA_PREFIX PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts fonts)
  if(INTER_${face})
    list(APPEND fonts ${INTER_${face}})
  else()
    message(STATUS "The font Inter ${face} was not found, so the panels use Dear ImGui's own")
  endif()
endforeach()
corpuscle_embed(corpuscle fontFiles ${fonts})
