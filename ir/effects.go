package ir

// Effect is a set of ways in which an op touches memory.
type Effect uint8

// UnknownEffect stands for any effect at all, in memory or outside it.
const (
	Read Effect = 1 << iota
	Write
	Allocate
	Free
	UnknownEffect
)

// An EffectReporter is an op whose effects depend on its operands or properties.
type EffectReporter interface {
	// ReportEffects calls report for each effect, with the value that it falls on, or nil for memory as a whole.
	ReportEffects(report func(Effect, *Value))
}

// A ConditionallySpeculatable op is safe to hoist only for some operands or properties.
type ConditionallySpeculatable interface {
	IsSpeculatable() bool
}

// VisitEffects calls visit for each effect of op, with the value that it falls on, or nil for memory as a whole.
// It includes the ops inside one that has RecursiveEffects.
func VisitEffects(op *Op, visit func(Effect, *Value)) {
	if visitOwnEffects(op, visit); op.Has(RecursiveEffects) {
		anyInside(op, func(inner *Op) bool { VisitEffects(inner, visit); return false })
	}
}

func visitOwnEffects(op *Op, visit func(Effect, *Value)) {
	info := op.info
	if info.reportsEffects {
		ViewOf(op).(EffectReporter).ReportEffects(visit)
	} else if info.declaredEffects != 0 {
		if info.Effects != 0 {
			visit(info.Effects, nil)
		}
		for f := range Field(info.NumValueFields()) {
			if effects := info.ValueDef(f).Effects; effects != 0 {
				for _, v := range op.fieldValues(f) {
					visit(effects, v)
				}
			}
		}
	} else if info.Flags&(NoEffect|RecursiveEffects) == 0 {
		visit(UnknownEffect, nil)
	}
}

// EffectsOf returns the union of what VisitEffects would give.
func EffectsOf(op *Op) Effect {
	var inside Effect
	if op.Has(RecursiveEffects) {
		anyInside(op, func(inner *Op) bool { inside |= EffectsOf(inner); return false })
	}
	return EffectsGiven(op, inside)
}

// EffectsGiven is EffectsOf for a walk that already has the union for the ops inside op, and so need not repeat itself
// at each level of a nest.
func EffectsGiven(op *Op, inside Effect) Effect {
	info := op.info
	if !op.Has(RecursiveEffects) {
		inside = 0
	}
	switch {
	case op.Has(NoEffect):
		return 0
	case info.reportsEffects:
	case info.declaredEffects != 0 && op.nested == nil:
		return info.declaredEffects
	case info.declaredEffects == 0 && op.Has(RecursiveEffects):
		return inside
	}
	union := inside
	visitOwnEffects(op, func(effect Effect, _ *Value) { union |= effect })
	return union
}

// IsEffectFree reports whether op, with all that it runs, touches no memory.
func IsEffectFree(op *Op) bool { return EffectsOf(op) == 0 }

// IsSpeculatable reports whether op may run where it would not have, effects aside.
func IsSpeculatable(op *Op) bool {
	if conditional, ok := ViewOf(op).(ConditionallySpeculatable); ok {
		if !conditional.IsSpeculatable() {
			return false
		}
	} else if !op.Has(Speculatable) {
		return false
	}
	return !op.Has(RecursiveEffects) || !anyInside(op, func(inner *Op) bool { return !IsSpeculatable(inner) })
}

// IsPure reports whether op may be erased, merged and hoisted freely.
func IsPure(op *Op) bool { return IsEffectFree(op) && IsSpeculatable(op) }

// IsTriviallyDead reports whether op can be erased as it stands.
func IsTriviallyDead(op *Op) bool { return !op.IsUsed() && WouldBeDead(op) }

// WouldBeDead reports whether op could be erased if nothing used its results: it at most reads memory, or allocates
// what it returns.
func WouldBeDead(op *Op) bool {
	return op.info.Flags&(Terminator|Symbol|Unregistered) == 0 && leavesNoTrace(op)
}

func leavesNoTrace(op *Op) bool {
	switch {
	case op.Has(NoEffect):
		return true
	case op.Has(RecursiveEffects) && op.info.declaredEffects == 0 && !op.info.reportsEffects:
		return !anyInside(op, func(inner *Op) bool { return !leavesNoTrace(inner) })
	}
	effects := EffectsOf(op)
	if effects&^Read == 0 || effects&Allocate == 0 {
		return effects&^Read == 0
	}
	traceless := true
	VisitEffects(op, func(effect Effect, on *Value) {
		traceless = traceless && (effect&^Read == 0 || on != nil && on.op != nil && op.Contains(on.op))
	})
	return traceless
}

// anyInside reports whether some op directly in op's regions matches.
func anyInside(op *Op, matches func(*Op) bool) bool {
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				if matches(inner) {
					return true
				}
			}
		}
	}
	return false
}
