package lowerintertile

import (
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
)

// maxTiles keeps the sets for an irregular table within what the parser reads back. The chip has 32 cores.
const maxTiles = 1024

// A team is the tiles of one reduction, in groups that agree on every other axis. Groups are numbered in the order of
// their first tiles.
type team struct {
	groupOf []int64   // By tile.
	groups  [][]int64 // The tiles of each group, in order. A tile's index here is its position.
	leaders []int64   // The tile of each group whose slice is 0.
}

func (t *team) tiles() int64 { return int64(len(t.groupOf)) }

func (t *team) size() int { return len(t.groups[0]) }

func readTeam(op tt.InterTileReduceOp) (*team, error) {
	axis, entries := op.Axis(), op.CoreIdToWkSlice().Items()
	count := op.NumWkSlicesPerDim().Get(axis)
	if !ir.I64Prop.Accepts(count) || ir.DecodeInt(count) < 1 {
		return nil, refuse(op, "numWkSlicesPerDim must give axis '%s' a positive i64, but gives %v", axis, count)
	}
	size, tiles := ir.DecodeInt(count), int64(len(entries))
	switch {
	case tiles == 0:
		return nil, refuse(op, "coreIdToWkSlice is empty")
	case tiles > maxTiles:
		return nil, refuse(op, "coreIdToWkSlice lists %d tiles; the limit is %d", tiles, maxTiles)
	case tiles%size != 0:
		return nil, refuse(op, "tile count %d does not divide evenly by gsize=%d for axis '%s'", tiles, size, axis)
	}
	t, sliceOf, err := groupTiles(op)
	if err != nil {
		return nil, err
	}
	if int64(len(t.groups)) != tiles/size {
		return nil, refuse(op, "expected %d groups (numTiles/W[axis]=%d/%d) but found %d distinct non-axis tuples", tiles/size, tiles, size, len(t.groups))
	}
	for g, members := range t.groups {
		if int64(len(members)) != size {
			return nil, refuse(op, "group %d has %d tiles, expected gsize=%d", g, len(members), size)
		}
		leaders := slices.DeleteFunc(slices.Clone(members), func(tile int64) bool { return sliceOf[tile] != 0 })
		if len(leaders) > 1 {
			return nil, refuse(op, "group %d has more than one tile with %s=0", g, axis)
		}
		if len(leaders) == 0 {
			return nil, refuse(op, "group %d has no tile with %s=0", g, axis)
		}
		t.leaders = append(t.leaders, leaders[0])
	}
	return t, nil
}

// groupTiles also returns each tile's slice of the op's axis.
func groupTiles(op tt.InterTileReduceOp) (t *team, sliceOf []int64, err error) {
	t, axis := new(team), op.Axis()
	var keys []*ir.DictAttr
	for tile, item := range op.CoreIdToWkSlice().Items() {
		entry, ok := item.(*ir.DictAttr)
		if !ok {
			return nil, nil, refuse(op, "coreIdToWkSlice entry %d is not a DictionaryAttr", tile)
		}
		if entry.Get(axis) == nil {
			return nil, nil, refuse(op, "coreIdToWkSlice entry %d has no key '%s'", tile, axis)
		}
		for _, slice := range entry.Entries() {
			if !ir.I64Prop.Accepts(slice.Value) {
				return nil, nil, refuse(op, "coreIdToWkSlice entry %d has a value for '%s' that is not i64", tile, slice.Name)
			}
		}
		key := entry.Without(func(slice ir.NamedAttr) bool { return slice.Name == axis })
		g := slices.Index(keys, key)
		if g < 0 {
			g, keys, t.groups = len(keys), append(keys, key), append(t.groups, nil)
		}
		t.groupOf, t.groups[g] = append(t.groupOf, int64(g)), append(t.groups[g], int64(tile))
		sliceOf = append(sliceOf, ir.DecodeInt(entry.Get(axis)))
	}
	return t, sliceOf, nil
}

// readDependencies returns whether each consumer needs each producer, by their positions in a group; or nil if the op
// does not say.
func readDependencies(op tt.InterTileReduceOp, size int) ([][]bool, error) {
	if !op.HasDepWkSlices() {
		return nil, nil
	}
	needs, needed := make([][]bool, size), make([]bool, size)
	if op.Mode() == reduceToOne {
		needs = needs[:1]
	}
	for _, entry := range op.DepWkSlices().Entries() {
		consumer, err := strconv.Atoi(entry.Name)
		switch {
		case err != nil || entry.Name != strconv.Itoa(consumer):
			return nil, refuse(op, "depWkSlices key '%s' is not a valid integer local index", entry.Name)
		case consumer < 0 || consumer >= size:
			return nil, refuse(op, "depWkSlices key %d out of range [0, %d)", consumer, size)
		case consumer >= len(needs):
			return nil, refuse(op, "depWkSlices key %d is not a valid consumer for mode '%s' (only indices [0, %d) are consumers)", consumer, op.Mode(), len(needs))
		case !ir.I64List.Accepts(entry.Value) || len(ir.I64List.Get(entry.Value)) == 0:
			return nil, refuse(op, "depWkSlices[%d] is empty or not an array of i64", consumer)
		}
		needs[consumer] = make([]bool, size)
		for _, producer := range ir.I64List.Get(entry.Value) {
			if producer < 0 || producer >= int64(size) {
				return nil, refuse(op, "depWkSlices producer index %d out of range [0, %d)", producer, size)
			}
			needs[consumer][producer], needed[producer] = true, true
		}
	}
	if consumer := slices.IndexFunc(needs, func(row []bool) bool { return row == nil }); consumer >= 0 {
		return nil, refuse(op, "depWkSlices missing consumer local index %d", consumer)
	}
	if producer := slices.Index(needed, false); producer >= 0 {
		return nil, refuse(op, "depWkSlices producer local index %d not depended upon by any consumer", producer)
	}
	return needs, nil
}
