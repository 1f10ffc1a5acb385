cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}>")

if(NEARHAND_URL)
  include(FetchContent)
  FetchContent_Declare(nearhand GIT_REPOSITORY "${NEARHAND_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(nearhand)
else()
  find_package(nearhand 0.1 REQUIRED)
endif()

add_executable(game door.cpp)
target_link_libraries(game PRIVATE nearhand::static)
add_executable(game_shared door.cpp)
target_link_libraries(game_shared PRIVATE nearhand::shared)

if(WIN32)
  add_custom_command(TARGET game_shared POST_BUILD
    COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:nearhand::shared> $<TARGET_FILE_DIR:game_shared>)
endif()
