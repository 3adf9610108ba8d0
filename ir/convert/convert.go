// Package convert rewrites ops until all are legal for a target, changing types on the way.
//
// Ops are visited once each, definitions first. One that is not legal is offered to its fold, then to the patterns,
// and the ops that these create are legalised in turn. Nothing is rolled back, so a pattern changes nothing until it
// is sure to succeed.
//
// A replaced op stays in place until the end: a pattern sees its op's operands, and their producers, as they were, and
// gets what stands for them from [Rewriter.Converted]. Casts bridge the types where converted and unconverted ops
// meet; those that cancel are removed at the end.
package convert

import (
	"slices"
	"sync"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A Pattern is made by [On], or by [rewrite.On] if it has no use for converted operands.
type Pattern = rewrite.Pattern

// Config describes a conversion.
type Config struct {
	Target Target
	// Types may be nil if no type changes.
	Types    *TypeConverter
	Patterns []Pattern
	// Structural adds the patterns and the rules of legality that carry converted types through these ops.
	Structural Structure
	// NoFold applies patterns only.
	NoFold bool
}

// A Conversion is a Config that has been indexed. Make it once for many roots; it is safe for concurrent use.
type Conversion struct {
	config   Config
	patterns *rewrite.Set
	kinds    sync.Map  // From *ir.OpKind to *kindRules.
	caches   sync.Pool // Of *kindCache.
}

// New prepares a conversion.
func New(config Config) *Conversion {
	patterns, rules := config.Structural.parts(config.Types)
	config.Target.Dynamic = slices.Concat(config.Target.Dynamic, rules)
	return &Conversion{config: config, patterns: rewrite.NewSet(slices.Concat(config.Patterns, patterns)...)}
}

// Partial converts root and the ops inside it where it can, and fails only if an illegal op remains.
func (c *Conversion) Partial(root *ir.Op) (changed bool, err error) { return c.run(root, illegal) }

// Full converts root and the ops inside it, and fails unless all become legal.
func (c *Conversion) Full(root *ir.Op) (changed bool, err error) { return c.run(root, unknown) }

func (c *Conversion) run(root *ir.Op, refused legality) (changed bool, err error) {
	d := acquire(c, root, refused)
	d.collect(root)
	for _, op := range d.ops {
		if d.convert(op); d.err != nil {
			break
		}
	}
	if d.commit(); d.err == nil {
		d.err = d.checkCasts()
	}
	changed, err = d.changed, d.err
	d.release()
	return changed, err
}

// Partial is [Conversion.Partial] for a conversion that runs once.
func Partial(root *ir.Op, config Config) error {
	_, err := New(config).Partial(root)
	return err
}

// Full is [Conversion.Full] for a conversion that runs once.
func Full(root *ir.Op, config Config) error {
	_, err := New(config).Full(root)
	return err
}
