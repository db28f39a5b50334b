# A script that writes SOURCE, which embeds each file of BUILDS after its size and checksum.
set(text [[
#ifdef __APPLE__
asm(".const\n.no_dead_strip _bustle_builds\n_bustle_builds:");
#else
asm(".section .rodata\n.globl bustle_builds\nbustle_builds:");
#endif
]])
foreach(build IN LISTS BUILDS)
  file(SIZE "${build}" size)
  file(SHA256 "${build}" sum)
  string(APPEND text
    "asm(R\"asm(.asciz \"bustle-build ${size} ${sum}\"\n.incbin \"${build}\")asm\");\n")
endforeach()
file(WRITE "${SOURCE}" "${text}asm(\".text\");\n")
