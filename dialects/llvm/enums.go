package llvm

import "github.com/strata-compiler/strata/ir"

var asmDialectEnum = ir.Enum[AsmDialect]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "att", Go: "ATT"}, {Keyword: "intel", Value: 1},
}}

var atomicBinOpEnum = ir.Enum[Atomic]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "xchg"}, {Keyword: "add", Value: 1}, {Keyword: "sub", Value: 2}, {Keyword: "_and", Value: 3},
	{Keyword: "nand", Value: 4}, {Keyword: "_or", Value: 5}, {Keyword: "_xor", Value: 6}, {Keyword: "max", Value: 7},
	{Keyword: "min", Value: 8}, {Keyword: "umax", Value: 9}, {Keyword: "umin", Value: 10}, {Keyword: "fadd", Value: 11},
	{Keyword: "fsub", Value: 12}, {Keyword: "fmax", Value: 13}, {Keyword: "fmin", Value: 14}, {Keyword: "uinc_wrap", Value: 15},
	{Keyword: "udec_wrap", Value: 16}, {Keyword: "usub_cond", Value: 17}, {Keyword: "usub_sat", Value: 18},
	{Keyword: "fmaximum", Value: 19}, {Keyword: "fminimum", Value: 20},
}}

var atomicOrderingEnum = ir.Enum[Ordering]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "not_atomic"}, {Keyword: "unordered", Value: 1}, {Keyword: "monotonic", Value: 2}, {Keyword: "acquire", Value: 4},
	{Keyword: "release", Value: 5}, {Keyword: "acq_rel", Value: 6}, {Keyword: "seq_cst", Value: 7},
}}

var cconvEnum = ir.Enum[CConv]{Name: "llvm.cconv", Cases: []ir.EnumCase{
	{Keyword: "ccc", Go: "C"}, {Keyword: "fastcc", Value: 8}, {Keyword: "coldcc", Value: 9}, {Keyword: "cc_10", Value: 10},
	{Keyword: "cc_11", Value: 11}, {Keyword: "anyregcc", Value: 13}, {Keyword: "preserve_mostcc", Value: 14},
	{Keyword: "preserve_allcc", Value: 15}, {Keyword: "swiftcc", Value: 16}, {Keyword: "cxx_fast_tlscc", Value: 17},
	{Keyword: "tailcc", Value: 18}, {Keyword: "cfguard_checkcc", Value: 19}, {Keyword: "swifttailcc", Value: 20},
	{Keyword: "x86_stdcallcc", Value: 64}, {Keyword: "x86_fastcallcc", Value: 65}, {Keyword: "arm_apcscc", Value: 66},
	{Keyword: "arm_aapcscc", Value: 67}, {Keyword: "arm_aapcs_vfpcc", Value: 68}, {Keyword: "msp430_intrcc", Value: 69},
	{Keyword: "x86_thiscallcc", Value: 70}, {Keyword: "ptx_kernelcc", Value: 71}, {Keyword: "ptx_devicecc", Value: 72},
	{Keyword: "spir_funccc", Value: 75}, {Keyword: "spir_kernelcc", Value: 76}, {Keyword: "intel_ocl_bicc", Value: 77},
	{Keyword: "x86_64_sysvcc", Value: 78}, {Keyword: "win64cc", Value: 79}, {Keyword: "x86_vectorcallcc", Value: 80},
	{Keyword: "hhvmcc", Value: 81}, {Keyword: "hhvm_ccc", Value: 82}, {Keyword: "x86_intrcc", Value: 83},
	{Keyword: "avr_intrcc", Value: 84}, {Keyword: "avr_builtincc", Value: 86}, {Keyword: "amdgpu_vscc", Value: 87},
	{Keyword: "amdgpu_gscc", Value: 88}, {Keyword: "amdgpu_cscc", Value: 90}, {Keyword: "amdgpu_kernelcc", Value: 91},
	{Keyword: "x86_regcallcc", Value: 92}, {Keyword: "amdgpu_hscc", Value: 93}, {Keyword: "msp430_builtincc", Value: 94},
	{Keyword: "amdgpu_lscc", Value: 95}, {Keyword: "amdgpu_escc", Value: 96}, {Keyword: "aarch64_vectorcallcc", Value: 97},
	{Keyword: "aarch64_sve_vectorcallcc", Value: 98}, {Keyword: "wasm_emscripten_invokecc", Value: 99},
	{Keyword: "amdgpu_gfxcc", Value: 100}, {Keyword: "m68k_intrcc", Value: 101},
}}

var comdatSelectionEnum = ir.Enum[Selection]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "any"}, {Keyword: "exactmatch", Value: 1}, {Keyword: "largest", Value: 2}, {Keyword: "nodeduplicate", Value: 3},
	{Keyword: "samesize", Value: 4},
}}

var diFlagsEnum = ir.Enum[DIFlag]{Type: ir.I32, Separator: "|", Cases: []ir.EnumCase{
	{Keyword: "Zero"}, {Keyword: "Private", Value: 1}, {Keyword: "Protected", Value: 2}, {Keyword: "Public", Value: 3},
	{Keyword: "FwdDecl", Value: 4}, {Keyword: "AppleBlock", Value: 8}, {Keyword: "ReservedBit4", Value: 16},
	{Keyword: "Virtual", Value: 32}, {Keyword: "Artificial", Value: 64}, {Keyword: "Explicit", Value: 128},
	{Keyword: "Prototyped", Value: 256}, {Keyword: "ObjcClassComplete", Value: 512}, {Keyword: "ObjectPointer", Value: 1024},
	{Keyword: "Vector", Value: 2048}, {Keyword: "StaticMember", Value: 4096}, {Keyword: "LValueReference", Value: 8192},
	{Keyword: "RValueReference", Value: 16384}, {Keyword: "ExportSymbols", Value: 32768},
	{Keyword: "SingleInheritance|MultipleInheritance|VirtualInheritance", Value: 65536, Go: "Inheritance"},
	{Keyword: "SingleInheritance", Value: 65536}, {Keyword: "MultipleInheritance", Value: 65536},
	{Keyword: "VirtualInheritance", Value: 65536}, {Keyword: "IntroducedVirtual", Value: 262144},
	{Keyword: "BitField", Value: 524288}, {Keyword: "NoReturn", Value: 1048576}, {Keyword: "TypePassByValue", Value: 4194304},
	{Keyword: "TypePassByReference", Value: 8388608}, {Keyword: "EnumClass", Value: 16777216},
	{Keyword: "Thunk", Value: 33554432}, {Keyword: "NonTrivial", Value: 67108864}, {Keyword: "BigEndian", Value: 134217728},
	{Keyword: "LittleEndian", Value: 268435456}, {Keyword: "AllCallsDescribed", Value: 536870912}, {Keyword: "Bit0", Value: 1},
	{Keyword: "Bit1", Value: 2},
}}

var diSubprogramFlagsEnum = ir.Enum[DISubprogramFlag]{Type: ir.I32, Separator: "|", Cases: []ir.EnumCase{
	{Keyword: "Virtual", Value: 1}, {Keyword: "PureVirtual", Value: 2}, {Keyword: "LocalToUnit", Value: 4},
	{Keyword: "Definition", Value: 8}, {Keyword: "Optimized", Value: 16}, {Keyword: "Pure", Value: 32},
	{Keyword: "Elemental", Value: 64}, {Keyword: "Recursive", Value: 128}, {Keyword: "MainSubprogram", Value: 256},
	{Keyword: "Deleted", Value: 512}, {Keyword: "ObjCDirect", Value: 2048},
}}

var fcmpPredicateEnum = ir.Enum[FloatPredicate]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "_false"}, {Keyword: "oeq", Value: 1, Go: "OEQ"}, {Keyword: "ogt", Value: 2, Go: "OGT"},
	{Keyword: "oge", Value: 3, Go: "OGE"}, {Keyword: "olt", Value: 4, Go: "OLT"}, {Keyword: "ole", Value: 5, Go: "OLE"},
	{Keyword: "one", Value: 6, Go: "ONE"}, {Keyword: "ord", Value: 7, Go: "ORD"}, {Keyword: "ueq", Value: 8, Go: "UEQ"},
	{Keyword: "ugt", Value: 9, Go: "UGT"}, {Keyword: "uge", Value: 10, Go: "UGE"}, {Keyword: "ult", Value: 11, Go: "ULT"},
	{Keyword: "ule", Value: 12, Go: "ULE"}, {Keyword: "une", Value: 13, Go: "UNE"}, {Keyword: "uno", Value: 14, Go: "UNO"},
	{Keyword: "_true", Value: 15},
}}

var icmpPredicateEnum = ir.Enum[IntPredicate]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "eq", Go: "EQ"}, {Keyword: "ne", Value: 1, Go: "NE"}, {Keyword: "slt", Value: 2, Go: "SLT"},
	{Keyword: "sle", Value: 3, Go: "SLE"}, {Keyword: "sgt", Value: 4, Go: "SGT"}, {Keyword: "sge", Value: 5, Go: "SGE"},
	{Keyword: "ult", Value: 6, Go: "ULT"}, {Keyword: "ule", Value: 7, Go: "ULE"}, {Keyword: "ugt", Value: 8, Go: "UGT"},
	{Keyword: "uge", Value: 9, Go: "UGE"},
}}

var fpExceptionsEnum = ir.Enum[Exceptions]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "ignore"}, {Keyword: "maytrap", Value: 1}, {Keyword: "strict", Value: 2},
}}

var fastmathEnum = ir.Enum[Fastmath]{Name: "llvm.fastmath", Separator: ", ", Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "nnan", Value: 1}, {Keyword: "ninf", Value: 2}, {Keyword: "nsz", Value: 4},
	{Keyword: "arcp", Value: 8}, {Keyword: "contract", Value: 16}, {Keyword: "afn", Value: 32}, {Keyword: "reassoc", Value: 64},
	{Keyword: "fast", Value: 127},
}}

var framePointerEnum = ir.Enum[FramePointer]{Name: "llvm.framePointerKind", Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "non-leaf", Value: 1}, {Keyword: "all", Value: 2}, {Keyword: "reserved", Value: 3},
	{Keyword: "non-leaf-no-reserve", Value: 4},
}}

var gepNoWrapEnum = ir.Enum[NoWrap]{Type: ir.I32, Separator: "|", Unquoted: true, Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "inbounds_flag", Value: 1}, {Keyword: "nusw", Value: 2, Go: "NUSW"},
	{Keyword: "nuw", Value: 4, Go: "NUW"}, {Keyword: "inbounds", Value: 3},
}}

var overflowEnum = ir.Enum[Overflow]{Type: ir.I32, Separator: ", ", Unquoted: true, Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "nsw", Value: 1, Go: "NSW"}, {Keyword: "nuw", Value: 2, Go: "NUW"},
}}

var overflowAttrEnum = ir.Enum[OverflowAttr]{Name: "llvm.overflow", Separator: ", ", Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "nsw", Value: 1, Go: "NSW"}, {Keyword: "nuw", Value: 2, Go: "NUW"},
}}

var diEmissionEnum = ir.Enum[DIEmission]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "None"}, {Keyword: "Full", Value: 1}, {Keyword: "LineTablesOnly", Value: 2},
	{Keyword: "DebugDirectivesOnly", Value: 3},
}}

var diNameTableEnum = ir.Enum[DINameTable]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "Default"}, {Keyword: "GNU", Value: 1}, {Keyword: "None", Value: 2}, {Keyword: "Apple", Value: 3},
}}

var profileFormatEnum = ir.Enum[ProfileFormat]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "SampleProfile"}, {Keyword: "InstrProf", Value: 1}, {Keyword: "CSInstrProf", Value: 2},
}}

var linkageEnum = ir.Enum[Linkage]{Name: "llvm.linkage", Cases: []ir.EnumCase{
	{Keyword: "external"}, {Keyword: "available_externally", Value: 1}, {Keyword: "linkonce", Value: 2},
	{Keyword: "linkonce_odr", Value: 3}, {Keyword: "weak", Value: 4}, {Keyword: "weak_odr", Value: 5},
	{Keyword: "appending", Value: 6}, {Keyword: "internal", Value: 7}, {Keyword: "private", Value: 8},
	{Keyword: "extern_weak", Value: 9}, {Keyword: "common", Value: 10},
}}

var flagBehaviorEnum = ir.Enum[FlagBehavior]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "error", Value: 1}, {Keyword: "warning", Value: 2}, {Keyword: "require", Value: 3},
	{Keyword: "override", Value: 4}, {Keyword: "append", Value: 5}, {Keyword: "append_unique", Value: 6},
	{Keyword: "max", Value: 7}, {Keyword: "min", Value: 8},
}}

var modRefEnum = ir.Enum[ModRef]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "read", Value: 1}, {Keyword: "write", Value: 2}, {Keyword: "readwrite", Value: 3},
}}

var roundingEnum = ir.Enum[Rounding]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "towardzero"}, {Keyword: "tonearest", Value: 1}, {Keyword: "upward", Value: 2}, {Keyword: "downward", Value: 3},
	{Keyword: "tonearestaway", Value: 4}, {Keyword: "dynamic", Value: 7},
}}

var tailCallEnum = ir.Enum[TailCall]{Name: "llvm.tailcallkind", Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "notail", Value: 3}, {Keyword: "musttail", Value: 2}, {Keyword: "tail", Value: 1},
}}

var unwindTableEnum = ir.Enum[UnwindTable]{Name: "llvm.uwtableKind", Cases: []ir.EnumCase{
	{Keyword: "none"}, {Keyword: "sync", Value: 1}, {Keyword: "async", Value: 2},
}}

var unnamedAddrEnum = ir.Enum[UnnamedAddr]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "", Go: "None"}, {Keyword: "local_unnamed_addr", Value: 1, Go: "Local"},
	{Keyword: "unnamed_addr", Value: 2, Go: "Global"},
}}

var visibilityEnum = ir.Enum[Visibility]{Type: ir.I64, Cases: []ir.EnumCase{
	{Keyword: "", Go: "Default"}, {Keyword: "hidden", Value: 1}, {Keyword: "protected", Value: 2},
}}
