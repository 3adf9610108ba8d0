package pass

import (
	"slices"
	"strings"
	"sync"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/convert"
)

// A Step is a pass with its options, a named pipeline, or a nest of steps.
type Step struct {
	pass     *instance // Nil for a nest or a named pipeline.
	on       Anchor    // Where a pass or a nest runs.
	pipeline string
	steps    []Step

	unverified bool // Set by plan, where a later check covers the pass.
}

// An instance is a pass with its options.
type instance struct {
	Info
	scope   Scope
	options any
	run     func(ctx *Context, root *ir.Op) error
	isCheck bool // Ends a named pipeline; hooks do not see it.

	conversion func(root *ir.Op) *convert.Conversion

	sharedOnce sync.Once
	shared     any
}

// AnyOp is the name under which a nest runs on every op that suits its passes.
const AnyOp = "any"

// Nest returns the step that runs others on each op of that name directly inside the current op.
func Nest(opName string, steps ...Step) Step { return Step{on: OpNamed(opName), steps: steps} }

// Nested returns what was given to [Nest], or nothing if the step is no nest.
func (s *Step) Nested() (opName string, steps []Step) {
	if !s.isNest() {
		return "", nil
	}
	return string(s.on.(OpNamed)), s.steps
}

// Conversion returns the conversion that the step's pass would apply to root, or nil if it exports none.
func (s *Step) Conversion(root *ir.Op) *convert.Conversion {
	if s.pass == nil || s.pass.conversion == nil {
		return nil
	}
	return s.pass.conversion(root)
}

func (s *Step) isNest() bool { return s.pass == nil && s.on != nil }

// accepts reports whether a nest or an anchored pass applies to an op inside the current one.
func (s *Step) accepts(op *ir.Op) bool {
	if !op.Has(ir.IsolatedFromAbove) {
		return false
	}
	if s.on != OpNamed(AnyOp) {
		return s.on.Accepts(op.Kind())
	}
	return !slices.ContainsFunc(s.steps, func(inner Step) bool {
		return inner.pass != nil && inner.on != nil && !inner.on.Accepts(op.Kind())
	})
}

// plan expands named pipelines, and marks the passes after which nothing is verified.
func plan(steps []Step, verify Verification) []Step {
	planned := make([]Step, 0, len(steps))
	for _, step := range steps {
		switch {
		case step.pipeline == "":
			step.unverified = verify == VerifyNever
			step.steps = plan(step.steps, verify)
			planned = append(planned, step)
		case verify == VerifySteps:
			planned = append(append(planned, plan(step.steps, VerifyNever)...), checkAfter(step.pipeline))
		default:
			planned = append(planned, plan(step.steps, verify)...)
		}
	}
	return planned
}

// checkAfter returns a pass that does nothing, so that the manager verifies after it.
func checkAfter(pipeline string) Step {
	return Step{pass: &instance{
		Info:    Info{Name: pipeline},
		scope:   Local,
		run:     func(*Context, *ir.Op) error { return nil },
		isCheck: true,
	}}
}

// Text returns steps as a textual pipeline on the named op, a pass to a line, with the value of every option.
func Text(opName string, steps []Step) string {
	var text strings.Builder
	writeNest(&text, OpNamed(opName), plan(steps, VerifyNever), "\n")
	return text.String()
}

func writeNest(text *strings.Builder, anchor OpNamed, steps []Step, newline string) {
	text.WriteString(string(anchor) + "(")
	for i, step := range steps {
		if i > 0 {
			text.WriteString(",")
		}
		text.WriteString(newline + "  ")
		switch name, named := step.on.(OpNamed); {
		case step.isNest():
			writeNest(text, name, step.steps, newline+"  ")
		case named && name != anchor && anchor != AnyOp:
			writeNest(text, name, steps[i:i+1], newline+"  ")
		default:
			text.WriteString(step.pass.Name + optionsText(step.pass.options))
		}
	}
	text.WriteString(newline + ")")
}
