package passes

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/conversions/gputonvvm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/canonicalize"
	"github.com/strata-compiler/strata/transforms/gpumaploops"
	"github.com/strata-compiler/strata/transforms/gpuoutline"
	"github.com/strata-compiler/strata/transforms/lowervector"
	"github.com/strata-compiler/strata/transforms/nvvmattachtarget"
)

// NVIDIAOptions are those of gpu-lower-to-nvvm.
type NVIDIAOptions struct {
	Chip         string `opt:"chip" help:"the chip, such as sm_90"`
	Features     string `opt:"features" help:"the target's features, such as +ptx80"`
	BarePointers bool   `opt:"bare-pointers" help:"pass each memref to a kernel as one pointer, which needs static shapes and layouts"`
}

// version returns 90 for sm_90 or sm_90a, and 0 for what is no chip's name.
func (opts NVIDIAOptions) version() int {
	number, named := strings.CutPrefix(strings.TrimRight(opts.Chip, "af"), "sm_")
	if version, err := strconv.Atoi(number); err == nil && named {
		return version
	}
	return 0
}

// LowerForNVIDIA makes kernels that are ready for translation. It leaves the host's code as it is.
var LowerForNVIDIA = pass.Pipeline[NVIDIAOptions]{
	Name: "gpu-lower-to-nvvm",
	Doc:  "Turns linalg on memrefs, parallel loops and launches into kernels in the nvvm and llvm dialects.",
	Validate: func(opts NVIDIAOptions) error {
		if opts.version() < 20 {
			return errors.New("gpu-lower-to-nvvm needs a chip, as in chip=sm_90")
		}
		return nil
	},
	Steps: func(opts NVIDIAOptions) []pass.Step {
		target := nvvmattachtarget.Pass.Defaults
		target.Chip, target.Features = opts.Chip, opts.Features
		return append(toLaunches(gpumaploops.TilePass.Defaults.MaxThreads), canonicalize.Pass.Default(), gpuoutline.SinkPass.Default(), outlineKernels(),
			nvvmattachtarget.Pass.With(target), pass.Nest("gpu.module", kernelsToNVVM(opts)...))
	},
}

func kernelsToNVVM(opts NVIDIAOptions) []pass.Step {
	toNVVM := gputonvvm.Pass.With(gputonvvm.Options{HasRedux: opts.version() >= 80, BarePointers: opts.BarePointers})
	return slices.Concat(
		[]pass.Step{lowervector.MaskPass.Default()}, buffersToBranches(), []pass.Step{toNVVM}, branchesToLLVM(),
		[]pass.Step{canonicalize.Pass.Default()},
	)
}
