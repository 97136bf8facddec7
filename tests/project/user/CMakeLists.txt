cmake_minimum_required(VERSION 3.19)
project(user CXX)

foreach(unfit 999 0...<0.1)
  find_package(hashgrove ${unfit} CONFIG QUIET)
  if(hashgrove_FOUND)
    message(FATAL_ERROR "hashgrove ${hashgrove_VERSION} was taken for ${unfit}")
  endif()
endforeach()
find_package(hashgrove 0.1 CONFIG REQUIRED)
find_package(hashgrove 0.1...999 CONFIG REQUIRED)

add_executable(with_shared user.cpp)
target_link_libraries(with_shared PRIVATE hashgrove::hashgrove)

add_executable(with_static user.cpp)
target_link_libraries(with_static PRIVATE hashgrove::static)
