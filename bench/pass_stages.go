package main

import "strings"

// A stage is an input, and the passes that have work to do on it.
type stage struct {
	name   string
	source *program
	// after are the passes that make the input from the source. Only Strata has the passes in own. Spaces part the
	// passes, and semicolons their options.
	after, shared, own string
}

// flags returns the command line for some passes.
func flags(passes string) (all []string) {
	for pass := range strings.FieldsSeq(passes) {
		all = append(all, "--"+strings.ReplaceAll(pass, ";", " "))
	}
	return all
}

const (
	bufferize = "one-shot-bufferize=bufferize-function-boundaries;allow-return-allocs-from-loops"
	onBuffers = bufferize + " convert-linalg-to-loops"
	launches  = "scf-forall-to-parallel gpu-map-parallel-loops convert-parallel-loops-to-gpu"
	toKTIR    = "spyre-ttir-to-ktir"
	toViews   = "triton-rewrite-pointers guard-ragged-edges lower-descriptor-memory"
	upward    = "canonicalize=top-down=false"
	addresses = "=base-addresses=1024"
)

var stages = []stage{
	{"scalars", &scalars, "", "canonicalize cse sccp strip-debuginfo arith-expand convert-arith-to-llvm convert-math-to-llvm " +
		"convert-index-to-llvm convert-ub-to-llvm convert-func-to-llvm convert-to-llvm " +
		"convert-math-to-spirv convert-index-to-spirv convert-ub-to-spirv", "convert-math-to-libc"},
	{"expanded", &scalars, "arith-expand", "convert-arith-to-spirv", ""},
	{"popular", &popular, "", "canonicalize cse sccp convert-to-llvm", ""},
	{"table", &table, "", "canonicalize sccp convert-arith-to-llvm", ""},
	{"calls", &calls, "", "inline sccp convert-func-to-llvm convert-func-to-spirv", ""},
	{"call chain", &callChain, "", "inline sccp", ""},
	{"inlined", &calls, "sccp canonicalize", "symbol-dce", ""},
	{"loops", &loops, "", "loop-invariant-code-motion sccp scf-for-loop-peeling scf-for-loop-canonicalization scf-for-to-while " +
		"convert-scf-to-cf", "scf-for-strip-mine=size=4 scf-count-trips"},
	{"scf nests", &scfNests, "", "", "scf-for-tile=sizes=4,4 scf-for-map-to-processors=ids=1;counts=4"},
	{"shader", &shader, "", "map-memref-spirv-storage-class", ""},
	{"storage", &shader, "map-memref-spirv-storage-class", "convert-memref-to-spirv convert-scf-to-spirv convert-vector-to-spirv", ""},
	{"branches", &shader, "convert-scf-to-cf", "convert-cf-to-spirv", ""},
	{"blocks", &loops, "lower-affine convert-scf-to-cf", "sccp convert-cf-to-llvm convert-to-llvm", ""},
	{"casts", &loops, "lower-affine convert-scf-to-cf convert-arith-to-llvm finalize-memref-to-llvm convert-func-to-llvm convert-cf-to-llvm",
		"reconcile-unrealized-casts", ""},
	{"foralls", &foralls, "", "scf-forall-to-for scf-forall-to-parallel", ""},
	{"grids", &foralls, "scf-forall-to-parallel", "gpu-map-parallel-loops", "gpu-tile-parallel-loops gpu-lower-to-vulkan"},
	{"mapped", &foralls, "scf-forall-to-parallel gpu-map-parallel-loops", "convert-parallel-loops-to-gpu", ""},
	{"launches", &foralls, launches, "gpu-launch-sink-index-computations gpu-kernel-outlining", "vulkan-legalize-captures"},
	{"outlined", &foralls, launches + " lower-affine gpu-kernel-outlining", "convert-gpu-to-nvvm nvvm-attach-target", ""},
	{"captured", &foralls, launches + " lower-affine vulkan-legalize-captures gpu-kernel-outlining", "", "vulkan-attach-abi"},
	{"compute", &computeKernels, "", "convert-gpu-to-spirv", ""},
	{"entry points", &computeKernels, "convert-gpu-to-spirv", "spirv-lower-abi-attrs", ""},
	{"resources", &resources, "", "spirv-canonicalize-gl spirv-update-vce spirv-rewrite-inserts spirv-unify-aliased-resource", "vulkan-order-atomics"},
	{"structs", &structs, "", "decorate-spirv-composite-type-layout", ""},
	{"barriers", &barriers, "", "convert-nvvm-to-llvm", ""},
	{"assembly", &barriers, "convert-nvvm-to-llvm", "", "check-llvm-only"},
	{"parallel", &layers, bufferize + " convert-linalg-to-parallel-loops canonicalize cse",
		"scf-parallel-loop-fusion scf-parallel-loop-tiling=parallel-loop-tile-sizes=4,4 scf-parallel-for-to-nested-fors", ""},
	{"nests", &nests, "", "affine-loop-tile affine-loop-unroll affine-loop-fusion affine-loop-invariant-code-motion affine-parallelize " +
		"affine-scalrep affine-loop-normalize affine-loop-coalescing lower-affine", "affine-for-tile=sizes=4,4 affine-for-strip-mine=size=4"},
	{"loop chain", &loopChain, "", "affine-loop-fusion", ""},
	{"one buffer", &inPlace, "", "affine-loop-fusion", ""},
	{"shifts", &shifts, "", "affine-loop-fusion", ""},
	{"scratch", &scratch, "", "affine-loop-fusion", ""},
	{"readers", &readers, "", "affine-loop-fusion", ""},
	{"columns", &columns, "", "affine-loop-fusion", ""},
	{"imperfect", &imperfect, "", "affine-parallelize", ""},
	{"independent", &independent, "", "affine-parallelize", ""},
	{"argument chain", &argumentChain, "", "affine-loop-fusion affine-scalrep", ""},
	{"one loop", &oneLoop, "", "affine-parallelize affine-scalrep", ""},
	{"inner loops", &innerLoops, "", "affine-parallelize affine-loop-invariant-code-motion", "affine-for-tile=sizes=4,4"},
	{"unrolled", &unrolled, "", "affine-loop-tile affine-loop-unroll affine-loop-invariant-code-motion affine-parallelize affine-scalrep", ""},
	{"elementwise", &elementwise, "", "convert-elementwise-to-linalg", ""},
	{"generics", &elementwise, "convert-elementwise-to-linalg", "linalg-fuse-elementwise-ops " + bufferize, ""},
	{"softmaxes", &softmaxes, "", "", "linalg-decompose"},
	{"layers", &layers, "", "linalg-generalize-named-ops empty-tensor-to-alloc-tensor " + bufferize, "linalg-tile=tile-sizes=4,4 cpu-lower-to-llvm"},
	{"buffers", &layers, bufferize, "convert-linalg-to-loops convert-linalg-to-affine-loops convert-linalg-to-parallel-loops",
		"convert-matmul-to-cblas gpu-lower-to-nvvm=chip=sm_90"},
	{"allocations", &layers, onBuffers, "ownership-based-buffer-deallocation buffer-deallocation-pipeline", ""},
	{"deallocs", &layers, onBuffers + " ownership-based-buffer-deallocation",
		"buffer-deallocation-simplification bufferization-lower-deallocations convert-bufferization-to-memref", ""},
	{"weights", &weights, "", bufferize, ""},
	{"returned", &returned, "ownership-based-buffer-deallocation", "buffer-deallocation-simplification", ""},
	{"choices", &choices, "ownership-based-buffer-deallocation", "buffer-deallocation-simplification", ""},
	{"views", &views, "", "expand-strided-metadata fold-memref-alias-ops expand-realloc memref-expand", "mark-manual-buffers memref-guard-sizes"},
	{"view chain", &viewChain, "", "expand-strided-metadata fold-memref-alias-ops canonicalize", ""},
	{"memrefs", &views, "expand-realloc expand-strided-metadata", "finalize-memref-to-llvm", ""},
	{"vectors", &vectors, "", "lower-vector-mask lower-vector-multi-reduction", "lower-vector lower-vector-outer-dims"},
	{"transfers", &vectors, "lower-vector-mask lower-vector-outer-dims", "convert-vector-to-scf convert-vector-to-llvm", ""},
	{"quantized", &quantized, "", "lower-quant-ops strip-func-quant-types", ""},
	{"stored", &quantized, "strip-func-quant-types lower-quant-ops", "", "strip-quant-types"},
	{"annotated", &annotated, "", "", "convert-fake-quant mark-slices report-legalization=pass=convert-cf-to-llvm"},
	{"pointers", &pointers, "", "", "triton-combine triton-reorder-broadcast drop-module-hints"},
	{"kernel", &kernel, "", "", "triton-rewrite-pointers guard-ragged-edges " + toKTIR},
	{"tiles", &kernel, toViews, "", "lower-compute-ops"},
	{"computed", &kernel, toViews + " lower-compute-ops", "", "convert-ttir-functions"},
	{"functions", &kernel, toViews + " lower-compute-ops convert-ttir-functions", "", "lower-program-id"},
	{"ping-pong", &pingPong, "", "", "expose-program-ids expand-carried-descriptors expand-descriptor-reduce=grid=1 lower-scalar-load"},
	{"sticks", &sticks, "lower-descriptor-memory", "", "rewrite-descriptor-layout"},
	{"all-reduces", &allReduces, "", "", "lower-inter-tile"},
	{"squares", &squares, "", "", "lower-descriptor-memory"},
	{"ktir", &squares, toKTIR, "", "finish-ktir ktir-check-legality unshare-access-tiles materialize-base-addresses" + addresses +
		" spyre-prepare-scheduler" + addresses},
	{"in place", &squares, toKTIR + " convert-elementwise-to-linalg", "", "unalias-linalg-outs"},
	{"scheduled", &squares, toKTIR + " spyre-prepare-scheduler" + addresses, "", "check-schedulable"},
	{"if run", &ifRun, "", "canonicalize", ""},
	{"guard run", &guardRun, "", "canonicalize", ""},
	{"members", &members, "", "canonicalize", ""},
	{"sizes", &sizes, "", "canonicalize", ""},
	{"lanes", &lanes, "", "canonicalize", ""},
	{"constant lanes", &constantLanes, "", "canonicalize", ""},
	{"constant slices", &constantSlices, "", "canonicalize", ""},
	{"writes", &writes, "", "canonicalize", ""},
	{"updates", &updates, "", "canonicalize", ""},
	{"slices", &tensorSlices, "", "canonicalize", ""},
	{"sums", &sums, "", "canonicalize", ""},
	{"cases", &cases, "", "canonicalize", ""},
	{"upward ifs", &ifRun, "", upward, ""},
	{"upward sizes", &sliceSizes, "", upward, ""},
	{"upward scalars", &scalars, "", upward, ""},
	{"reductions", &reductions, "", "lower-vector-mask lower-vector-multi-reduction canonicalize", "lower-vector lower-vector-outer-dims"},
	{"reduced", &reductions, "lower-vector-mask lower-vector-multi-reduction", "convert-vector-to-scf convert-vector-to-llvm", ""},
}

// otherShapes match the rows that are timed besides those for "many" and "long": each has shown a pass to be slow.
var otherShapes = []string{
	"^canonicalize scalars, (deep|wide|blocks)",
	"^affine-(loop-fusion|parallelize|loop-tile|loop-invariant-code-motion) nests, deep",
	"^affine-loop-fusion (loop chain, deep|nests, wide)",
	"^affine-loop-invariant-code-motion unrolled, deep",
	"^affine-parallelize (imperfect|independent|unrolled), deep",
	"^triton-combine pointers, blocks",
	"^one-shot-bufferize (generics|layers), blocks",
	"^cpu-lower-to-llvm layers, (deep|wide|blocks)",
	"^canonicalize upward scalars, blocks",
	"^buffer-deallocation-simplification deallocs, (deep|wide)",
	"^mark-slices annotated, blocks",
	"^spyre-ttir-to-ktir kernel, wide",
}
