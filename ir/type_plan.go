package ir

import "slices"

// A Field numbers what a declaration names and may have a type: its operand groups, then its result groups, then its
// properties.
type Field int

// NoField is the Field of a name that the declaration lacks.
const NoField Field = -1

// Field returns the field with that name.
func (d *OpDef) Field(name string) Field {
	for i := range d.Operands {
		if d.Operands[i].Name == name {
			return Field(i)
		}
	}
	for i := range d.Results {
		if d.Results[i].Name == name {
			return Field(len(d.Operands) + i)
		}
	}
	if i := d.PropIndex(name); i >= 0 {
		return Field(d.NumValueFields() + i)
	}
	return NoField
}

// NumValueFields returns how many fields are operand or result groups.
func (d *OpDef) NumValueFields() int { return len(d.Operands) + len(d.Results) }

// ValueDef returns the declaration of an operand or result field, and nil for a property.
func (d *OpDef) ValueDef(f Field) *ValueDef {
	switch {
	case int(f) < len(d.Operands):
		return &d.Operands[f]
	case int(f) < d.NumValueFields():
		return &d.Results[int(f)-len(d.Operands)]
	}
	return nil
}

// A TypeStep gives one field its type: that of another field, or a fixed one.
type TypeStep struct {
	To, From Field
	Fixed    Type            // If set, From is NoField.
	Derive   func(Type) Type // If set, applied to From's type.
}

// PlanTypes returns the steps by which the declaration's constraints and traits derive types from those of the known
// fields, and marks the fields that they reach as known. Properties always count as known.
func (d *OpDef) PlanTypes(known []bool) []TypeStep {
	steps := []TypeStep{}
	isKnown := func(f Field) bool { return int(f) >= len(known) || known[f] }
	arity := func(f Field) Arity {
		if def := d.ValueDef(f); def != nil {
			return def.Arity
		}
		return Single
	}
	add := func(step TypeStep) {
		// Syntax gives the number of operands, but only another list can give the number of results.
		countable := int(step.To) < len(d.Operands) || arity(step.To) == Single || step.Fixed == nil && arity(step.From) == arity(step.To)
		if !isKnown(step.To) && countable && (step.Fixed != nil || isKnown(step.From)) {
			steps, known[step.To] = append(steps, step), true
		}
	}
	equate := func(fields []Field) {
		for _, sourceArity := range [...]Arity{Single, Variadic} {
			if i := slices.IndexFunc(fields, func(f Field) bool { return isKnown(f) && arity(f) == sourceArity }); i >= 0 {
				for _, f := range fields {
					add(TypeStep{To: f, From: fields[i]})
				}
			}
		}
	}
	all := make([]Field, d.NumValueFields())
	for i := range all {
		all[i] = Field(i)
		if c := d.ValueDef(all[i]).Type; c != nil && c.Exactly != nil {
			add(TypeStep{To: all[i], From: NoField, Fixed: c.Exactly})
		}
	}
	for planned := -1; planned < len(steps); {
		planned = len(steps)
		if d.Flags&SameOperandsAndResultType != 0 {
			equate(all)
		} else if d.Flags&SameTypeOperands != 0 {
			equate(all[:len(d.Operands)])
		}
		for _, trait := range d.Traits {
			switch trait := trait.(type) {
			case SameType:
				fields := make([]Field, len(trait))
				for i, name := range trait {
					fields[i] = d.mustField(name)
				}
				equate(fields)
			case TypeFrom:
				add(TypeStep{To: d.mustField(trait.To), From: d.mustField(trait.From), Derive: trait.Derive})
			}
		}
	}
	return steps
}

func (d *OpDef) mustField(name string) Field {
	f := d.Field(name)
	if f == NoField {
		panic("ir: a trait of " + d.Name + " names " + name + ", which is not declared")
	}
	return f
}

// planResults returns the steps from the operands' types to all the results', or nil if there are none.
func (d *OpDef) planResults() []TypeStep {
	known := make([]bool, d.NumValueFields())
	for i := range d.Operands {
		known[i] = true
	}
	if steps := d.PlanTypes(known); !slices.Contains(known, false) {
		return steps
	}
	return nil
}

// DerivesResultTypes reports whether the declaration alone gives the result types from the operands and properties.
func (k *OpKind) DerivesResultTypes() bool { return k.info().resultPlan != nil }

// fieldValues returns the values of an operand or result field.
func (op *Op) fieldValues(f Field) []*Value {
	if operands := len(op.info.Operands); int(f) >= operands {
		return op.ResultGroup(int(f) - operands)
	}
	return op.OperandGroup(int(f))
}

// appendFieldTypes appends the types of a field: none if it is absent or untyped.
func (op *Op) appendFieldTypes(types []Type, f Field) []Type {
	if i := int(f) - op.info.NumValueFields(); i >= 0 {
		return AppendTypeOf(types, op.Prop(i))
	}
	for _, v := range op.fieldValues(f) {
		types = append(types, v.typ)
	}
	return types
}

// AppendTypeOf appends the type that a property holds or has, if any.
func AppendTypeOf(types []Type, prop Attr) []Type {
	switch prop := prop.(type) {
	case TypedAttr:
		return append(types, prop.Type())
	case Type:
		return append(types, prop)
	}
	return types
}
