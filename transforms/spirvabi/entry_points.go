package spirvabi

import (
	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// declareEntryPoint leaves in the function's attribute only what the target has no execution mode for.
func (l *lowering) declareEntryPoint(function spirv.FuncOp, abi *spirv.EntryPointABIAttr) error {
	model := spirv.ExecutionModelGLCompute
	switch {
	case l.target.Has(spirv.CapabilityKernel):
		model = spirv.ExecutionModelKernel
	case !l.target.Has(spirv.CapabilityShader):
		return function.Errorf("cannot be an entry point: the target has neither the Shader nor the Kernel capability")
	}
	if l.declared == nil {
		l.declared = map[string]bool{}
		for _, entry := range ir.Collect[spirv.EntryPointOp](function.Parent()) {
			l.declared[entry.Fn()] = true
		}
	}
	if l.declared[function.SymName()] {
		return function.Errorf("already has a spirv.EntryPoint; remove that, or the function's spirv.entry_point_abi")
	}
	l.Loc = function.Loc()
	l.SetPoint(ir.AtEnd(function.Block()))
	spirv.NewEntryPoint(l, model, function.SymName(), l.interfaceVariables(function))

	declared := func(mode spirv.ExecutionMode, values ...int64) bool {
		var needs spirv.Needs
		needs.AddEnum(spirv.ExecutionModeEnum.Def(), uint64(mode))
		allowed := l.target.Meets(&spirv.Needs{Capabilities: needs.Capabilities})
		if allowed {
			spirv.NewExecutionMode(l, function.SymName(), mode, values)
		}
		return allowed
	}
	size, subgroup, width := abi.WorkgroupSize.Ints(), abi.SubgroupSize, abi.TargetWidth
	if size != nil && declared(spirv.ExecutionModeLocalSize, size...) {
		size = nil
	}
	if subgroup != spirv.Unset && declared(spirv.ExecutionModeSubgroupSize, subgroup) {
		subgroup = spirv.Unset
	}
	if width != spirv.Unset && declared(spirv.ExecutionModeSignedZeroInfNanPreserve, width) {
		width = spirv.Unset
	}
	var rest ir.Attr
	if size != nil || subgroup != spirv.Unset || width != spirv.Unset {
		rest = spirv.EntryPointABI(size, subgroup, width)
	}
	function.SetAttr(spirv.EntryPointABIName, rest)
	return nil
}

// interfaceVariables names the variables that a function and its callees use. Before version 1.4, only inputs and
// outputs count.
func (l *lowering) interfaceVariables(function spirv.FuncOp) (names []string) {
	var seen ir.Table[ir.Op, bool]
	for queue := []*ir.Op{function.Op}; len(queue) > 0; queue = queue[1:] {
		ir.Walk(queue[0], func(op *ir.Op) {
			var symbol *ir.Op
			switch op := ir.ViewOf(op).(type) {
			case spirv.AddressOfOp:
				symbol = l.symbols.In(l.module, op.Variable())
			case spirv.FunctionCallOp:
				symbol = l.symbols.In(l.module, op.Callee())
			}
			if symbol == nil || seen.Has(symbol) {
				return
			}
			seen.Set(symbol, true)
			if variable, ok := ir.As[spirv.GlobalVariableOp](symbol); !ok {
				queue = append(queue, symbol)
			} else if class := variable.PointerType().Class; l.target.VCE.Version >= spirv.Version14 ||
				class == spirv.StorageClassInput || class == spirv.StorageClassOutput {
				names = append(names, variable.SymName())
			}
		})
	}
	return names
}
