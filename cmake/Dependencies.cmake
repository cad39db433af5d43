# scripts/packages.txt lists the Debian packages that provide these.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
set(Boost_USE_STATIC_LIBS ON) # One library fewer to load at every start.
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json url)
find_package(CLI11 CONFIG REQUIRED)
find_package(Eigen3 3.4 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(mimalloc CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto SSL)
find_package(rapidcheck CONFIG REQUIRED) # A static library.
find_package(SQLiteCpp CONFIG REQUIRED)
find_package(tl-expected CONFIG REQUIRED)
pkg_check_modules(lemon REQUIRED lemon) # Only its templates are used.
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# An optimised program does without the shared C++ library, which the shared fmt would bring in.
set(WORDHALL_FMT $<IF:$<CONFIG:Release>,fmt::fmt-header-only,fmt::fmt>)

# Each shared library slows every start. OpenSSL and SQLite stay shared, for their security updates.
block(SCOPE_FOR VARIABLES)
  list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
  pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
  pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
endblock()
