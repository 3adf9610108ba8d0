package oneshotbufferize

import (
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/dialects/bufferization"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/utils/bufferize"
)

// The attributes that test-analysis-only leaves.
const (
	inPlaceAttr       = "__inplace_operands_attr__"
	sameParamsAttr    = "__equivalent_func_args__"
	resultAliasesAttr = "__opresult_alias_set_attr__"
	argAliasesAttr    = "__bbarg_alias_set_attr__"
)

func (p *program) annotate(a *bufferize.Analysis, j *job) {
	var last *ir.Op
	var verdicts []ir.Attr
	for use, inPlace := range a.Decisions {
		if use.Op != last {
			last, verdicts = use.Op, slices.Repeat([]ir.Attr{ir.String("none")}, len(use.Op.Operands()))
		}
		verdicts[use.Index] = ir.String(strconv.FormatBool(inPlace))
		use.Op.SetAttr(inPlaceAttr, ir.Array(verdicts...))
	}
	if f := j.function; f != nil && f.params != nil {
		f.annotate(a)
	}
	if p.DumpAliasSets {
		for _, root := range j.roots {
			listAliases(a, root)
		}
	}
}

func (f *function) annotate(a *bufferize.Analysis) {
	editArgAttrs(f.FuncOp, func(i int, attrs *ir.DictAttr) *ir.DictAttr {
		if !ir.IsTensor(f.FunctionType().Inputs()[i]) {
			return attrs
		}
		return attrs.With(bufferization.AccessAttr, ir.String(accessNames[f.params[i].access]))
	})
	paramOf := f.paramsByBuffer(a)
	for _, op := range returnsOf(f.FuncOp) {
		params := make([]int64, len(op.Operands()))
		for k, v := range op.Operands() {
			params[k] = int64(paramOf(v))
		}
		if len(params) > 0 && slices.Max(params) >= 0 {
			op.SetAttr(sameParamsAttr, ir.I64List.Make(params))
		}
	}
}

func listAliases(a *bufferize.Analysis, root *ir.Op) {
	nameOf := asm.ValueNames(root)
	sets := func(values []*ir.Value) *ir.ArrayAttr {
		return ir.ArrayOf(tensorsOf(values), func(v *ir.Value) *ir.ArrayAttr {
			return ir.ArrayOf(slices.Collect(a.AliasesOf(v)), func(alias *ir.Value) *ir.StringAttr { return ir.String(nameOf(alias)) })
		})
	}
	ir.Walk(root, func(op *ir.Op) {
		if slices.ContainsFunc(op.Results(), bufferize.IsTensor) {
			op.SetAttr(resultAliasesAttr, sets(op.Results()))
		}
		found := false
		regions := ir.ArrayOf(op.Regions(), func(region *ir.Region) *ir.ArrayAttr {
			return ir.ArrayOf(slices.Collect(region.Blocks()), func(block *ir.Block) *ir.ArrayAttr {
				found = found || slices.ContainsFunc(block.Args(), bufferize.IsTensor)
				return sets(block.Args())
			})
		})
		if found {
			op.SetAttr(argAliasesAttr, regions)
		}
	})
}
