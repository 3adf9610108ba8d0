package ir

// Walk visits op and every op inside it, inner ops before the op that holds them.
// visit may erase or move the op that it is given, but not the next in the block.
func Walk(op *Op, visit func(*Op)) {
	for _, region := range op.Regions() {
		WalkRegion(region, visit)
	}
	visit(op)
}

// WalkRegion is Walk for each op of a region.
func WalkRegion(region *Region, visit func(*Op)) {
	for block := range region.Blocks() {
		for op := range block.Ops() {
			if op.nested == nil {
				visit(op)
			} else {
				Walk(op, visit)
			}
		}
	}
}

// A WalkAction tells WalkPre how to go on.
type WalkAction uint8

// Skip passes over the op's regions; Stop ends the walk.
const (
	Advance WalkAction = iota
	Skip
	Stop
)

// WalkPre visits op and then the ops inside it, and reports whether visit stopped it.
// visit may erase the op that it is given, if it returns Skip.
func WalkPre(op *Op, visit func(*Op) WalkAction) (stopped bool) {
	if action := visit(op); action != Advance {
		return action == Stop
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				if WalkPre(inner, visit) {
					return true
				}
			}
		}
	}
	return false
}

// Collect returns the ops that are a T, among root and those inside it, in the order of the text.
func Collect[T any](root *Op) []T {
	var found []T
	WalkPre(root, func(op *Op) WalkAction {
		if view, ok := As[T](op); ok {
			found = append(found, view)
		}
		return Advance
	})
	return found
}

// Enclosing returns the nearest op around op that is a T.
func Enclosing[T any](op *Op) (view T, ok bool) {
	for op = op.Parent(); op != nil && !ok; op = op.Parent() {
		view, ok = As[T](op)
	}
	return view, ok
}

// EnclosingWith returns the nearest op around op that has the flags, or nil.
func EnclosingWith(op *Op, flags Flags) *Op {
	for op = op.Parent(); op != nil && !op.Has(flags); {
		op = op.Parent()
	}
	return op
}
