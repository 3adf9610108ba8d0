// Package spirvvce works out the version, capabilities and extensions that a SPIR-V module requires.
package spirvvce

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --spirv-update-vce.
var Pass = pass.Def[pass.NoOptions]{
	Name: "spirv-update-vce",
	Doc:  "Sets each spirv.module's version, capabilities and extensions to the least that its spirv.target_env allows.",
	On:   pass.OpNamed("spirv.module"),
	Run:  run,
}

// A deduction is what the ops seen so far require, in the order of first need.
type deduction struct {
	target       *spirv.Target
	version      spirv.Version
	capabilities []spirv.Capability
	extensions   []spirv.Extension

	needs   spirv.Needs
	types   ir.Table[ir.Key, bool]
	symbols ir.Symbols
}

func run(_ *pass.Context, module *ir.Op, _ pass.NoOptions) (err error) {
	env := spirv.LookupTargetEnv(module)
	if env == nil {
		return ir.Errorf(module.Loc(), "missing '%s' attribute", spirv.TargetEnvName)
	}
	d := deduction{target: spirv.NewTarget(env)}
	ir.Walk(module, func(op *ir.Op) {
		if err == nil {
			err = d.addOp(op)
		}
	})
	if err != nil {
		return err
	}
	for _, capability := range d.capabilities {
		d.enable(capability)
		for _, implied := range capability.Implied() {
			if !slices.Contains(d.capabilities, implied) {
				d.capabilities = append(d.capabilities, implied)
			}
		}
	}
	spirv.ModuleOp{Op: module}.SetVceTriple(spirv.VCE(d.version, d.capabilities, d.extensions))
	return nil
}

func (d *deduction) addOp(op *ir.Op) error {
	d.needs.Reset()
	if d.needs.AddOp(op); len(op.Operands()) > 0 && strings.Contains(op.Name(), "Atomic") {
		d.addAtomic(op)
	}
	for _, values := range [...][]*ir.Value{op.Operands(), op.Results()} {
		for _, v := range values {
			d.addTypes(v.Type())
		}
	}
	switch op := ir.ViewOf(op).(type) {
	case spirv.GlobalVariableOp:
		d.addTypes(op.TypeProp())
		if builtIn, ok := spirv.BuiltInEnum.Def().Lookup(op.BuiltIn()); ok {
			d.needs.AddEnum(spirv.BuiltInEnum.Def(), builtIn)
		}
	case ir.Callable:
		d.addTypes(op.Signature().Inputs()...)
		d.addTypes(op.Signature().Results()...)
	case spirv.SpecConstantOp, spirv.SpecConstantCompositeOp:
		d.addTypes(spirv.SpecConstantType(op.(ir.View).Operation()))
	case spirv.EntryPointOp:
		if d.listsResources(op) {
			d.needs.MinVersion = max(d.needs.MinVersion, spirv.Version14)
		}
	}
	if lack := d.target.Lack(&d.needs); lack != "" {
		return ir.Errorf(op.Loc(), "'%s' requires %s, which the target environment does not offer", op.Name(), lack)
	}
	d.version = max(d.version, d.needs.MinVersion)
	d.extensions = choose(d.extensions, d.needs.Extensions, d.target.HasExtension)
	d.capabilities = choose(d.capabilities, d.needs.Capabilities, d.target.Has)
	return nil
}

// addAtomic adds the capability that goes with the type in memory, which the grammar leaves out.
func (d *deduction) addAtomic(op *ir.Op) {
	var capability spirv.Capability
	switch t, addsFloats := spirv.PointeeOf(op.Operand(0).Type()), op.Kind() == &spirv.AtomicFAddEXTKind; {
	case ir.IsInt(t) && ir.BitWidth(t) == 64:
		capability = spirv.CapabilityInt64Atomics
	case addsFloats && t == ir.F16:
		capability = spirv.CapabilityAtomicFloat16AddEXT
	case addsFloats && t == ir.F32:
		capability = spirv.CapabilityAtomicFloat32AddEXT
	case addsFloats && t == ir.F64:
		capability = spirv.CapabilityAtomicFloat64AddEXT
	default:
		return
	}
	// It takes the place of the grammar's choice among widths.
	choices := slices.DeleteFunc(d.needs.Capabilities, func(choice []spirv.Capability) bool { return slices.Contains(choice, capability) })
	d.needs.Capabilities = append(choices, []spirv.Capability{capability})
}

func (d *deduction) addTypes(types ...ir.Type) {
	for _, t := range types {
		if seen := d.types.Slot(ir.KeyOf(t)); !*seen {
			*seen = true
			d.needs.AddType(t, spirv.NoStorageClass)
		}
	}
}

// listsResources reports whether an entry point lists more than inputs and outputs, which versions before 1.4 forbid.
func (d *deduction) listsResources(entry spirv.EntryPointOp) bool {
	return slices.ContainsFunc(entry.Interface(), func(name string) bool {
		class := spirv.GlobalVariableOp{Op: d.symbols.In(entry.Parent(), name)}.PointerType().Class
		return class != spirv.StorageClassInput && class != spirv.StorageClassOutput
	})
}

// enable adds the version or extension without which a module cannot declare a capability.
func (d *deduction) enable(capability spirv.Capability) {
	needs := capability.Needs()
	d.version = max(d.version, min(needs.MinVersion, d.target.VCE.Version))
	declared := spirv.NewTarget(spirv.TargetEnv(spirv.VCE(d.version, nil, d.extensions), d.target.Limits))
	if !declared.Meets(&spirv.Needs{Extensions: needs.Extensions}) {
		d.extensions = choose(d.extensions, needs.Extensions, d.target.HasExtension)
	}
}

// choose adds to chosen the first of each list of choices that is offered.
func choose[T comparable](chosen []T, lists [][]T, offered func(T) bool) []T {
	for _, choices := range lists {
		if i := slices.IndexFunc(choices, offered); i >= 0 && !slices.Contains(chosen, choices[i]) {
			chosen = append(chosen, choices[i])
		}
	}
	return chosen
}
