// Package oneshotbufferize is the one-shot-bufferize pass: a bufferize.Model for the ops of each dialect, and the order
// in which functions go through them.
package oneshotbufferize

import (
	"errors"
	"slices"
	"sync/atomic"

	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/utils/bufferize"
)

// The values of the options that choose layouts.
const (
	InferLayout    = "infer-layout-map"
	IdentityLayout = "identity-layout-map"
	DynamicLayout  = "fully-dynamic-layout-map"
)

// Options are those of Pass.
type Options struct {
	AllowReturnAllocsFromLoops bool     `opt:"allow-return-allocs-from-loops" help:"let a loop yield another buffer than it was given"`
	AllowUnknownOps            bool     `opt:"allow-unknown-ops" help:"leave ops that cannot be bufferised on tensors"`
	AnalysisFuzzerSeed         int64    `opt:"analysis-fuzzer-seed" help:"the seed of the fuzzer heuristic"`
	AnalysisHeuristic          string   `opt:"analysis-heuristic" choices:"bottom-up,top-down,bottom-up-from-terminators,fuzzer" help:"the order in which operands may claim a buffer"`
	BufferAlignment            int64    `opt:"buffer-alignment" help:"the alignment of new buffers, in bytes; 0 for none"`
	FunctionBoundaries         bool     `opt:"bufferize-function-boundaries" help:"bufferise signatures, calls and returns too"`
	CheckParallelRegions       bool     `opt:"check-parallel-regions" help:"give each parallel iteration its own copy of what it writes"`
	CopyBeforeWrite            bool     `opt:"copy-before-write" help:"skip the analysis, and copy before every write"`
	DialectFilter              []string `opt:"dialect-filter" help:"bufferise only the ops of these dialects"`
	DumpAliasSets              bool     `opt:"dump-alias-sets" help:"with test-analysis-only, list each tensor's aliases"`
	FunctionLayout             string   `opt:"function-boundary-type-conversion" choices:"infer-layout-map,identity-layout-map,fully-dynamic-layout-map" help:"the layouts in signatures"`
	MustInferMemorySpace       bool     `opt:"must-infer-memory-space" help:"fail rather than use the default memory space"`
	NoAnalysisFuncFilter       []string `opt:"no-analysis-func-filter" help:"functions in which to copy before every write"`
	PrintConflicts             bool     `opt:"print-conflicts" help:"with test-analysis-only, mark the reason for each copy"`
	TestAnalysisOnly           bool     `opt:"test-analysis-only" help:"only mark which operands would be used in place"`
	UnknownLayout              string   `opt:"unknown-type-conversion" choices:"infer-layout-map,identity-layout-map,fully-dynamic-layout-map" help:"the layout of a buffer of unknown origin"`
	UseEncodingForMemorySpace  bool     `opt:"use-encoding-for-memory-space" help:"take a tensor's encoding as its memory space"`
}

// Pass is one-shot-bufferize.
var Pass = pass.Def[Options]{
	Name: "one-shot-bufferize",
	Doc:  "Turns tensors into buffers, copying only where writing in place would spoil a later read.",
	Defaults: Options{
		AnalysisHeuristic: "bottom-up", BufferAlignment: 64, CheckParallelRegions: true,
		FunctionLayout: InferLayout, UnknownLayout: DynamicLayout,
	},
	Validate: validate,
	Run:      run,
}

func validate(opts Options) error {
	switch {
	case opts.MustInferMemorySpace && opts.UseEncodingForMemorySpace:
		return errors.New("only one of 'must-infer-memory-space' and 'use-encoding-for-memory-space' is allowed")
	case opts.UnknownLayout == InferLayout:
		return errors.New("'infer-layout-map' is not a valid value for 'unknown-type-conversion'")
	case opts.CopyBeforeWrite && opts.TestAnalysisOnly:
		return errors.New("'copy-before-write' cannot be used with 'test-analysis-only'")
	case opts.PrintConflicts && !opts.TestAnalysisOnly:
		return errors.New("'print-conflicts' requires 'test-analysis-only'")
	case opts.DumpAliasSets && !opts.TestAnalysisOnly:
		return errors.New("'dump-alias-sets' requires 'test-analysis-only'")
	case len(opts.NoAnalysisFuncFilter) > 0 && !opts.FunctionBoundaries:
		return errors.New("'no-analysis-func-filter' requires 'bufferize-function-boundaries'")
	case opts.BufferAlignment < 0 || opts.BufferAlignment&(opts.BufferAlignment-1) != 0:
		return errors.New("'buffer-alignment' must be 0 or a power of two")
	}
	return nil
}

// A program is what all the workers of one run share.
type program struct {
	Options
	config    bufferize.Config
	functions map[string]*function
	globals   globals
	// hasConstants says whether a function of which nothing else is known might return a read-only buffer.
	hasConstants atomic.Bool
}

func run(_ *pass.Context, root *ir.Op, opts Options) error {
	p := &program{Options: opts}
	p.config = bufferize.Config{
		Bridge: bridge(), ModelOf: p.modelOf, Allows: p.allows, Space: p.space,
		AllowUnknownOps:   opts.AllowUnknownOps,
		Order:             orderNamed(opts.AnalysisHeuristic),
		Seed:              uint64(opts.AnalysisFuzzerSeed),
		IgnoreConcurrency: !opts.CheckParallelRegions,
		MarkConflicts:     opts.PrintConflicts,
		IdentityLayout:    opts.UnknownLayout == IdentityLayout,
		Alignment:         opts.BufferAlignment,
	}
	return p.bufferize(root)
}

func orderNamed(name string) bufferize.Order {
	switch name {
	case "top-down":
		return bufferize.TopDown
	case "bottom-up-from-terminators":
		return bufferize.FromTerminators
	case "fuzzer":
		return bufferize.Shuffled
	}
	return bufferize.BottomUp
}

func (p *program) modelOf(kind *ir.OpKind) bufferize.Model {
	for _, ofDialect := range []func(*ir.OpKind) bufferize.Model{
		p.arithModel, bufferizationModel, cfModel, p.funcModel, linalgModel, p.scfModel, tensorModel, vectorModel,
	} {
		if model := ofDialect(kind); model != nil {
			return model
		}
	}
	return nil
}

func (p *program) allows(kind *ir.OpKind) bool {
	if !p.FunctionBoundaries && kind.Dialect == ir.Dialect(funcs.Dialect{}) {
		return false
	}
	return len(p.DialectFilter) == 0 || slices.Contains(p.DialectFilter, kind.DialectName())
}

func (p *program) space(t ir.Type) (ir.Attr, bool) {
	if !p.UseEncodingForMemorySpace {
		return nil, !p.MustInferMemorySpace
	}
	if ranked, ok := t.(*ir.TensorType); ok && bufferize.IsSpace(ranked.Encoding()) {
		return ranked.Encoding(), true
	}
	return nil, false
}
