package asm

import (
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/ir"
)

// A ResultNamer is a view whose results' names depend on more than its declaration's PrintAs.
type ResultNamer interface {
	// AppendResultName appends the name of result i, or nothing to leave it in a group with the result before.
	AppendResultName(buf []byte, i int) []byte
}

// An ArgNamer is a view that names the arguments of its regions.
type ArgNamer interface {
	// AppendArgName appends the name of an entry block's argument, or nothing to have it numbered.
	AppendArgName(buf []byte, arg *ir.Value) []byte
}

// A nameTable names the values of one op as MLIR does: a region's own values first, then those of the
// regions inside it, which each go on from the same numbers. Functions get tables of their own when they are reached,
// so that tables stay small and functions can be written in parallel.
type nameTable struct {
	outer, inner *nameTable
	unique       bool // Whether numbers run on across regions, as in the generic form.

	values   ir.Table[ir.Value, valueName]
	deferred ir.Table[ir.Op, counters]
	next     counters
	words    textTable[*word]
	taken    []*word
	scratch  []byte
}

type counters struct{ value, arg, conflict int32 }

type word struct {
	text  string
	taken bool
}

// A valueName is a word, a number, or both as in %arg0.
type valueName struct {
	word   *word
	number int32 // Or -1.
	member int32 // The value's place in a group of several results, or -1.
}

var argWord = word{text: "arg"}

// ValueNames returns a function that gives the name under which a value prints. It knows the values in root, but not
// those inside another op that is isolated from above.
func ValueNames(root *ir.Op) func(*ir.Value) string {
	p := newPrinter(&PrintOptions{})
	p.names = &nameTable{}
	p.names.nameRoot(p, root)
	return func(v *ir.Value) string {
		p.Buf = p.Buf[:0]
		p.Operand(v)
		return string(p.Buf)
	}
}

func (t *nameTable) nameRoot(p *Printer, op *ir.Op) {
	t.nameResults(p, op)
	t.nameRegions(p, op)
}

// enter returns the table for what is inside op.
func (t *nameTable) enter(p *Printer, op *ir.Op) *nameTable {
	if !op.Has(ir.IsolatedFromAbove) {
		return t
	}
	for owner := t; owner != nil; owner = owner.outer {
		if start := owner.deferred.Find(op); start != nil {
			if t.inner == nil {
				t.inner = &nameTable{outer: t, unique: t.unique}
			}
			inner := t.inner
			inner.values.Clear()
			inner.deferred.Clear()
			inner.next = *start
			inner.nameRegions(p, op)
			return inner
		}
	}
	return t
}

// nameRegions goes from last to first, which shows when numbers are unique.
func (t *nameTable) nameRegions(p *Printer, op *ir.Op) {
	for _, region := range slices.Backward(op.Regions()) {
		start, taken := t.next, len(t.taken)
		t.nameRegion(p, region)
		for _, w := range t.taken[taken:] {
			w.taken = false
		}
		if t.taken = t.taken[:taken]; !t.unique {
			t.next = start
		}
	}
}

func (t *nameTable) nameRegion(p *Printer, region *ir.Region) {
	holders := make([]*ir.Op, 0, 8)
	if last := region.Last(); last != nil {
		last.Index() // Numbers the blocks, before runs of them are written in parallel.
	}
	for block := range region.Blocks() {
		t.nameArgs(block)
		for op := range block.Ops() {
			if t.nameResults(p, op); len(op.Regions()) > 0 {
				holders = ir.Push(holders, op)
			}
		}
	}
	for _, op := range slices.Backward(holders) {
		if !op.Has(ir.IsolatedFromAbove) || len(t.taken) > 0 {
			t.nameRegions(p, op)
		} else if t.deferred.Set(op, t.next); t.unique {
			t.skipNumbers(op)
		}
	}
}

// skipNumbers advances past the numbers that the values inside op will take.
func (t *nameTable) skipNumbers(op *ir.Op) {
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			if block.IsEntry() {
				t.next.arg += int32(len(block.Args()))
			} else {
				t.next.value += int32(len(block.Args()))
			}
			for inner := range block.Ops() {
				t.next.value += int32(min(1, len(inner.Results())))
				t.skipNumbers(inner)
			}
		}
	}
}

func (t *nameTable) nameArgs(block *ir.Block) {
	namer, hasNamer := ir.ViewOf(block.Parent()).(ArgNamer)
	for _, arg := range block.Args() {
		if t.scratch = t.scratch[:0]; hasNamer && !t.unique && block.IsEntry() {
			t.scratch = namer.AppendArgName(t.scratch, arg)
		}
		if len(t.scratch) == 0 && block.IsEntry() {
			t.values.Set(arg, valueName{&argWord, t.next.arg, -1})
			t.next.arg++
		} else {
			t.values.Set(arg, t.fresh())
		}
	}
}

func (t *nameTable) nameResults(p *Printer, op *ir.Op) {
	results := op.Results()
	if len(results) == 0 {
		return
	}
	var namer ResultNamer
	var printAs []string
	if !t.unique {
		namer, _ = ir.ViewOf(op).(ResultNamer)
		printAs = p.syntaxOf(op).printAs
	}
	var group valueName
	for i, result := range results {
		if t.scratch = t.scratch[:0]; namer != nil {
			t.scratch = namer.AppendResultName(t.scratch, i)
		}
		for g := 0; namer == nil && g < len(printAs); g++ {
			if ir.FirstOrNil(op.ResultGroup(g)) == result {
				t.scratch = append(t.scratch, printAs[g]...)
			}
		}
		if i == 0 || len(t.scratch) > 0 {
			group = t.fresh()
		} else if group.member++; group.member == 0 {
			t.values.Find(results[i-1]).member, group.member = 0, 1
		}
		t.values.Set(result, group)
	}
}

// fresh returns the name in scratch, with a suffix if it is taken; or the next number if scratch is empty.
func (t *nameTable) fresh() valueName {
	if len(t.scratch) == 0 {
		t.next.value++
		return valueName{nil, t.next.value - 1, -1}
	}
	for base := len(t.scratch); ; t.next.conflict++ {
		slot := slotOf(&t.words, t.scratch)
		if *slot == nil {
			*slot = &word{text: string(t.scratch)}
		}
		w := *slot
		if !w.taken {
			w.taken, t.taken = true, append(t.taken, w)
			return valueName{w, -1, -1}
		}
		t.scratch = strconv.AppendInt(append(t.scratch[:base], '_'), int64(t.next.conflict), 10)
	}
}

func (t *nameTable) valueName(v *ir.Value) *valueName {
	for ; t != nil; t = t.outer {
		if name := t.values.Find(v); name != nil {
			return name
		}
	}
	return nil
}

// Operand writes a value's name.
func (p *Printer) Operand(v *ir.Value) {
	name := p.names.valueName(v)
	if name == nil {
		p.Write("<<UNKNOWN SSA VALUE>>")
		return
	}
	if p.groupName(name); name.member >= 0 {
		p.Write("#")
		p.Int(int64(name.member))
	}
}

func (p *Printer) groupName(name *valueName) {
	if p.Buf = append(p.Buf, '%'); name.word != nil {
		p.Write(name.word.text)
	}
	if name.number >= 0 {
		p.Int(int64(name.number))
	}
}

func (p *Printer) resultNames(op *ir.Op) {
	results := op.Results()
	for i := 0; i < len(results); {
		p.Comma(i)
		p.groupName(p.names.valueName(results[i]))
		size := 1
		for i+size < len(results) && p.names.valueName(results[i+size]).member > 0 {
			size++
		}
		if i += size; size > 1 {
			p.Write(":")
			p.Int(int64(size))
		}
	}
	if len(results) > 0 {
		p.Write(" = ")
	}
}
