package scfloops

import (
	"errors"
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/dependence"
	"github.com/strata-compiler/strata/utils/indexfacts"
)

// check sorts the nest's ops into levels, and says why it cannot be tiled, if so.
func (t *tiler) check(sizes []ir.Mixed) error {
	if len(t.nest) == 0 || len(sizes) != len(t.nest) {
		return errors.New("tiling needs at least one loop, and a size for each")
	}
	for depth, loop := range t.nest {
		switch {
		case depth > 0 && loop.Parent() != t.nest[depth-1].Op:
			return loop.Errorf("cannot be tiled with a loop that it is not directly in")
		case !isSignedIndex(loop):
			return loop.Errorf("cannot be tiled with other loops: it does not count in signed indices")
		case leavesNoRoom(loop.LowerBound(), loop.UpperBound(), loop.Step()):
			return loop.Errorf(noRoom)
		case len(loop.Results()) > 0:
			return loop.Errorf("cannot be tiled with other loops: it carries values from one iteration to the next")
		case t.variationOf(loop.Step()) != fixed:
			return loop.Errorf("cannot be tiled: its step may change within the nest")
		case t.variationOf(loop.LowerBound()) == opaque || t.variationOf(loop.UpperBound()) == opaque:
			return loop.Errorf("cannot be tiled: its bounds are not linear in the indices around it")
		case depth > 0:
			t.levels = append(t.levels, levelAround(loop))
		}
	}
	return t.checkOrder()
}

// A place is where an access lies in a nest: inside depth loops, and on one side of the rest.
type place struct {
	dependence.Access
	depth int
	side  side
}

type side int8

const (
	beforeLoops side = iota - 1
	everyTile
	afterLoops
)

func (t *tiler) places() (all []place, err error) {
	record := func(depth int, s side, ops ...*ir.Op) {
		for _, op := range ops {
			for _, access := range dependence.Accesses(op) {
				all = append(all, place{access, depth, s})
			}
		}
	}
	for i, l := range t.levels {
		if at := slices.IndexFunc(l.repeated, func(op *ir.Op) bool { return ir.EffectsOf(op)&^ir.Read != 0 }); at >= 0 {
			return nil, t.nest[0].Errorf("cannot be tiled: an op with side effects would run again in each tile").
				Notef(l.repeated[at].Loc(), "its result is needed in or after the inner loop")
		}
		record(i+1, everyTile, l.repeated...)
		record(i+1, beforeLoops, l.before...)
		record(i+1, afterLoops, l.after...)
	}
	record(len(t.nest), afterLoops, t.nest[len(t.nest)-1].Op)
	return all, nil
}

// checkOrder refuses two accesses to one element of which each is ahead in some loop, since tiles could swap them.
func (t *tiler) checkOrder() error {
	var aliases dependence.Analysis
	places, err := t.places()
	root := t.nest[0]
	for i, a := range places {
		for _, b := range places[i:] {
			if meeting, ok := indexfacts.Meet(&aliases, a.Access, root.Op, b.Access, root.Op); ok && t.maySwap(meeting, a, b) {
				return conflict(root.Errorf("cannot be tiled: that could change the order of two accesses to memory"), a.Access, b.Access)
			}
		}
	}
	return err
}

func (t *tiler) maySwap(meeting indexfacts.Meeting, a, b place) bool {
	if a.side == everyTile || b.side == everyTile {
		return meeting.MayHappen()
	}
	for behind := range t.nest {
		for ahead := range t.nest {
			less, mayBeLess := t.order(a, b, behind, true)
			greater, mayBeGreater := t.order(a, b, ahead, false)
			if behind != ahead && mayBeLess && mayBeGreater && meeting.MayHappen(append(less, greater...)...) {
				return true
			}
		}
	}
	return false
}

// order returns what it takes for a to come at a lesser index of one loop than b, or else at a greater.
// An access outside the loop lies beyond all its indices.
func (t *tiler) order(a, b place, loop int, less bool) (needs []indexfacts.Order, possible bool) {
	if index := t.nest[loop].InductionVar(); loop < a.depth && loop < b.depth {
		return []indexfacts.Order{{First: index, Second: index, Less: less}}, true
	}
	position := func(p place) side {
		if loop < p.depth {
			return 0
		}
		return p.side
	}
	return nil, position(a) != position(b) && position(a) < position(b) == less
}
