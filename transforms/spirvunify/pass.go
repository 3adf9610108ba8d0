// Package spirvunify merges the variables that view one buffer with different element types.
package spirvunify

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
)

// Pass is --spirv-unify-aliased-resource.
var Pass = pass.Def[pass.NoOptions]{
	Name: "spirv-unify-aliased-resource",
	Doc:  "Makes the aliased variables that share a binding into one, for drivers that allow only one.",
	On:   pass.OpNamed("spirv.module"),
	Run:  run,
}

const aliasedAttr = "aliased"

func run(_ *pass.Context, module *ir.Op, _ pass.NoOptions) error {
	// The variable that takes the place of each one that goes.
	kept := map[string]spirv.GlobalVariableOp{}
	for _, group := range aliasedGroups(module) {
		canonical, ok := group[0], true
		if len(group) > 1 {
			canonical, ok = canonicalOf(group)
		}
		if !ok {
			continue
		}
		canonical.SetAttr(aliasedAttr, nil)
		for _, variable := range group {
			if variable != canonical {
				kept[variable.SymName()] = canonical
				variable.Erase()
			}
		}
	}
	if len(kept) == 0 {
		return nil
	}
	var r redirector
	for _, address := range ir.Collect[spirv.AddressOfOp](module) {
		if to, ok := kept[address.Variable()]; ok {
			if err := r.redirect(address, to); err != nil {
				return err
			}
		}
	}
	for _, entry := range ir.Collect[spirv.EntryPointOp](module) {
		var names []string
		listed := map[string]bool{}
		for _, name := range entry.Interface() {
			if to, ok := kept[name]; ok {
				name = to.SymName()
			}
			if !listed[name] {
				names, listed[name] = append(names, name), true
			}
		}
		entry.SetInterface(names)
	}
	return nil
}

// aliasedGroups returns the aliased variables of each binding.
func aliasedGroups(module *ir.Op) (groups [][]spirv.GlobalVariableOp) {
	positions := map[[2]int64]int{}
	for _, variable := range ir.Collect[spirv.GlobalVariableOp](module) {
		if variable.Attr(aliasedAttr) == nil || !variable.HasDescriptorSet() || !variable.HasBinding() {
			continue
		}
		binding := [2]int64{variable.DescriptorSet(), variable.Binding()}
		if _, ok := positions[binding]; !ok {
			positions[binding], groups = len(groups), append(groups, nil)
		}
		groups[positions[binding]] = append(groups[positions[binding]], variable)
	}
	return groups
}

// elementOf returns the element of a buffer that is one array of numbers, or of even vectors, with no gaps; or nil.
func elementOf(pointer ir.Type) ir.Type {
	block, ok := spirv.PointeeOf(pointer).(*spirv.StructType)
	if !ok || block.Len() != 1 {
		return nil
	}
	array, ok := block.Member(0).(*spirv.RuntimeArrayType)
	if !ok || !spirv.IsScalar(array.Elem) && !spirv.IsVector(array.Elem) {
		return nil
	}
	if t := array.Elem; ir.ElemOf(t) == ir.I1 || lanes(t) == 3 || array.Stride*8 > bits(t) {
		return nil
	}
	return array.Elem
}

func lanes(t ir.Type) int64 { return ir.NumElements(ir.ShapeOf(t)) }
func bits(t ir.Type) int64  { return lanes(t) * int64(ir.BitWidth(ir.ElemOf(t))) }

// canonicalOf picks the variable through which all others can be read: the one with the smallest vectors, or failing
// that the smallest scalars.
func canonicalOf(group []spirv.GlobalVariableOp) (canonical spirv.GlobalVariableOp, ok bool) {
	var unit ir.Type
	for _, variable := range group {
		t := elementOf(variable.TypeProp())
		if t == nil || !differInElementsOnly(variable, group[0]) {
			return canonical, false
		}
		if isVector := spirv.IsVector(t); unit == nil || isVector && !spirv.IsVector(unit) || isVector == spirv.IsVector(unit) && bits(t) < bits(unit) {
			canonical, unit = variable, t
		}
	}
	return canonical, !slices.ContainsFunc(group, func(variable spirv.GlobalVariableOp) bool {
		scalar := bits(ir.ElemOf(elementOf(variable.TypeProp())))
		return scalar < bits(ir.ElemOf(unit)) || scalar > bits(unit) && spirv.IsVector(unit) || scalar > maxParts*bits(ir.ElemOf(unit))
	})
}

func differInElementsOnly(a, b spirv.GlobalVariableOp) bool {
	member := func(v spirv.GlobalVariableOp) spirv.Member {
		return v.PointerType().Pointee.(*spirv.StructType).Members()[0]
	}
	return a.PointerType().Class == b.PointerType().Class && a.Attrs() == b.Attrs() &&
		member(a).Offset == member(b).Offset && slices.Equal(member(a).Decorations, member(b).Decorations)
}
