cmake_minimum_required(VERSION 3.16)
project(floodline_sdk LANGUAGES CXX)

# Not every distribution ships gRPC's CMake files, but each has these.
find_package(PkgConfig REQUIRED)
pkg_check_modules(GRPC REQUIRED grpc++ protobuf)
find_program(PROTOC protoc REQUIRED)
find_program(GRPC_CPP_PLUGIN grpc_cpp_plugin REQUIRED)

# A copy of the SDK has the protocol inside it.
get_filename_component(protos proto ABSOLUTE)
if(NOT EXISTS "${protos}")
    get_filename_component(protos ../../proto ABSOLUTE)
endif()

set(stubs "${CMAKE_CURRENT_BINARY_DIR}/stubs")
set(definitions floodline/v1/agent floodline/soup/v1/pieces floodline/soup/v1/turn)
list(TRANSFORM definitions REPLACE "(.+)" "${protos}/\\1.proto" OUTPUT_VARIABLE inputs)
list(TRANSFORM definitions REPLACE "(.+)" "${stubs}/\\1.pb.cc" OUTPUT_VARIABLE outputs)
list(APPEND outputs "${stubs}/floodline/v1/agent.grpc.pb.cc")
add_custom_command(
    OUTPUT ${outputs}
    DEPENDS ${inputs}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${stubs}"
    COMMAND "${PROTOC}" "--proto_path=${protos}" "--cpp_out=${stubs}" "--grpc_out=${stubs}"
            "--plugin=protoc-gen-grpc=${GRPC_CPP_PLUGIN}" ${inputs}
    VERBATIM)

add_library(floodline_sdk STATIC
    src/link.cpp src/session.cpp src/text.cpp
    src/soup/robot.cpp src/soup/senses.cpp src/soup/turn.cpp
    ${outputs})
add_library(floodline::sdk ALIAS floodline_sdk)
target_compile_features(floodline_sdk PUBLIC cxx_std_20)
target_include_directories(floodline_sdk
    PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    PRIVATE src)
# The public headers include none of these, so that a bot compiles quickly.
target_include_directories(floodline_sdk SYSTEM PRIVATE "${stubs}" ${GRPC_INCLUDE_DIRS})
target_compile_options(floodline_sdk PRIVATE ${GRPC_CFLAGS_OTHER})
target_link_libraries(floodline_sdk PRIVATE ${GRPC_LINK_LIBRARIES})

set_target_properties(floodline_sdk PROPERTIES EXPORT_NAME sdk)
install(TARGETS floodline_sdk EXPORT floodline ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
install(DIRECTORY include/ DESTINATION include)
install(EXPORT floodline NAMESPACE floodline:: FILE floodline-config.cmake
    DESTINATION lib/cmake/floodline)
