package convert

import "github.com/strata-compiler/strata/ir"

// A Prospect is what a conversion would do with an op.
type Prospect uint8

// Only a full conversion fails on an op that is Uncovered; any fails on one that is Stuck.
const (
	AlreadyLegal Prospect = iota
	Legalizable           // A fold or the patterns make it legal.
	Uncovered             // The target says nothing of it, and nothing makes it legal.
	Stuck                 // It is illegal, and nothing makes it legal.
)

// A Finding is the prospect of one op.
type Finding struct {
	Op       *ir.Op
	Prospect Prospect
	// Reason is why a pattern refused the op, if one said.
	Reason string
}

// Survey returns the prospect of root and of each op inside it, definitions first, apart from those that an opaque op
// holds. It converts a copy, and so changes nothing.
func (c *Conversion) Survey(root *ir.Op) []Finding {
	var scratch ir.Region
	var b ir.Builder
	b.SetPoint(ir.AtEnd(scratch.AddBlock()))
	clone := b.Clone(root, nil)

	d := acquire(c, root, unknown)
	d.collect(root)
	findings := make([]Finding, len(d.ops))
	for i, op := range d.ops {
		findings[i] = Finding{Op: op, Prospect: [...]Prospect{unknown: Uncovered, illegal: Stuck}[d.legalityOf(op)]}
	}
	d.ops = d.ops[:0]
	d.collect(clone)
	for i, op := range d.ops {
		d.err, d.culprit, d.reason = nil, nil, ""
		switch finding := &findings[i]; {
		case !d.legalize(op) || d.err != nil:
			if finding.Reason = d.reason; finding.Prospect == AlreadyLegal || d.err != nil {
				finding.Prospect = Stuck
			}
		case finding.Prospect != AlreadyLegal:
			finding.Prospect = Legalizable
		}
	}
	// The copy uses the values around root, and may have put casts beside them.
	for block := range scratch.Blocks() {
		block.Erase()
	}
	for _, cast := range d.casts {
		cast.op.Erase()
	}
	d.release()
	return findings
}

// Analyze returns the ops of a [Conversion.Survey] that are legal or could be made so.
func (c *Conversion) Analyze(root *ir.Op) (legalizable []*ir.Op) {
	for _, finding := range c.Survey(root) {
		if finding.Prospect <= Legalizable {
			legalizable = append(legalizable, finding.Op)
		}
	}
	return legalizable
}
