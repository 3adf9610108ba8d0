// Package passes lists the dialects, passes and named pipelines of Strata's tools. Keep each list sorted.
package passes

import (
	"github.com/strata-compiler/strata/conversions/convertttirfunctions"
	"github.com/strata-compiler/strata/conversions/elementwisetolinalg"
	"github.com/strata-compiler/strata/conversions/guardraggededges"
	"github.com/strata-compiler/strata/conversions/linalgtoloops"
	"github.com/strata-compiler/strata/conversions/lowercomputeops"
	"github.com/strata-compiler/strata/conversions/lowerdescriptormemory"
	"github.com/strata-compiler/strata/conversions/lowerintertile"
	"github.com/strata-compiler/strata/conversions/lowerscalarload"
	"github.com/strata-compiler/strata/conversions/reconcileunrealizedcasts"
	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/cf"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/index"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/transforms/arithexpand"
	"github.com/strata-compiler/strata/transforms/canonicalize"
	"github.com/strata-compiler/strata/transforms/checkschedulable"
	"github.com/strata-compiler/strata/transforms/cse"
	"github.com/strata-compiler/strata/transforms/dropmodulehints"
	"github.com/strata-compiler/strata/transforms/expandcarrieddescriptors"
	"github.com/strata-compiler/strata/transforms/expanddescriptorreduce"
	"github.com/strata-compiler/strata/transforms/finishktir"
	"github.com/strata-compiler/strata/transforms/inline"
	"github.com/strata-compiler/strata/transforms/ktirchecklegality"
	"github.com/strata-compiler/strata/transforms/licm"
	"github.com/strata-compiler/strata/transforms/lowerprogramid"
	"github.com/strata-compiler/strata/transforms/materializebaseaddresses"
	"github.com/strata-compiler/strata/transforms/rewritedescriptorlayout"
	"github.com/strata-compiler/strata/transforms/rewritepointers"
	"github.com/strata-compiler/strata/transforms/sccp"
	"github.com/strata-compiler/strata/transforms/stripdebuginfo"
	"github.com/strata-compiler/strata/transforms/symboldce"
	"github.com/strata-compiler/strata/transforms/tritoncombine"
	"github.com/strata-compiler/strata/transforms/tritonreorderbroadcast"
	"github.com/strata-compiler/strata/transforms/unaliaslinalgouts"
	"github.com/strata-compiler/strata/transforms/unshareaccesstiles"
)

// Dialects are all the dialects.
var Dialects = ir.Registry{
	affine.Dialect{},
	arith.Dialect{},
	builtin.Dialect{},
	cf.Dialect{},
	funcs.Dialect{},
	index.Dialect{},
	ktdp.Dialect{},
	linalg.Dialect{},
	math.Dialect{},
	memref.Dialect{},
	scf.Dialect{},
	tensor.Dialect{},
	tt.Dialect{},
	ub.Dialect{},
}

// All are all the passes and named pipelines.
var All = []pass.Entry{
	&PrepareScheduler,
	&TTIRToKTIR,
	&arithexpand.Pass,
	&canonicalize.Pass,
	&checkschedulable.Pass,
	&convertttirfunctions.Pass,
	&cse.Pass,
	&dropmodulehints.Pass,
	&elementwisetolinalg.Pass,
	&expandcarrieddescriptors.Pass,
	&expanddescriptorreduce.Pass,
	&finishktir.Pass,
	&guardraggededges.Pass,
	&inline.Pass,
	&ktirchecklegality.Pass,
	&licm.Pass,
	&linalgtoloops.ParallelPass,
	&linalgtoloops.Pass,
	&lowercomputeops.Pass,
	&lowerdescriptormemory.Pass,
	&lowerintertile.Pass,
	&lowerprogramid.Pass,
	&lowerscalarload.Pass,
	&materializebaseaddresses.Pass,
	&reconcileunrealizedcasts.Pass,
	&rewritedescriptorlayout.Pass,
	&rewritepointers.Pass,
	&sccp.Pass,
	&stripdebuginfo.Pass,
	&symboldce.Pass,
	&tritoncombine.Pass,
	&tritonreorderbroadcast.Pass,
	&unaliaslinalgouts.Pass,
	&unshareaccesstiles.Pass,
}
