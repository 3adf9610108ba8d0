package nvvm

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/strata-compiler/strata/dialects/record"
	"github.com/strata-compiler/strata/ir"
)

// Target says how to compile a gpu.module for an NVIDIA GPU.
var Target = record.Def{Name: "nvvm.target", Bare: true, Verify: verifyTargetFields, Fields: []record.Field{
	{Name: "O", Attr: &ir.I32Prop, Default: int64(2)},
	{Name: "triple", Attr: &ir.StringProp, Default: "nvptx64-nvidia-cuda"},
	{Name: "chip", Attr: &ir.StringProp, Default: "sm_50"},
	{Name: "features", Attr: &ir.StringProp, Default: ""},
	{Name: "flags", Attr: &ir.AnyDict, Optional: true},
	{Name: "link", Attr: &ir.AnyArray, Optional: true},
	{Name: "verifyTarget", Attr: &ir.BoolProp, Default: true},
}}

func verifyTargetFields(a *record.Attr) error {
	switch {
	case !within(a.Int("O"), 0, 3):
		return errors.New("the optimization level must be a number between 0 and 3")
	case a.Text("triple") == "":
		return errors.New("the target triple cannot be empty")
	case a.Text("chip") == "":
		return errors.New("the target chip cannot be empty")
	case a.Field("link") != nil && !ir.IsArrayOf(a.Field("link"), ir.StringProp.Accepts):
		return errors.New("all the elements in the 'link' array must be strings")
	}
	return nil
}

// since is the trait of an op that needs a chip of at least this version: 90 for sm_90.
type since int

// onlyOn is the trait of an op that needs the features peculiar to one of these versions: 90 for sm_90a.
type onlyOn []int

func (since) Verify(*ir.Op) error  { return nil }
func (onlyOn) Verify(*ir.Op) error { return nil }

// VerifyTarget checks that a [Target]'s chip has every op in a module, unless the target turns that off.
func VerifyTarget(target *record.Attr, module *ir.Op) (err error) {
	if !target.Bool("verifyTarget") {
		return nil
	}
	chip := target.Text("chip")
	version, _ := strconv.Atoi(strings.TrimRight(strings.TrimPrefix(chip, "sm_"), "af"))
	if version < 20 {
		return ir.Errorf(module.Loc(), "Minimum NVVM target SM version is sm_20")
	}
	lacks := func(trait ir.Trait) bool {
		switch trait := trait.(type) {
		case since:
			return version < int(trait)
		case onlyOn:
			return !strings.HasSuffix(chip, "a") || !slices.Contains(trait, version)
		}
		return false
	}
	ir.Walk(module, func(op *ir.Op) {
		if err == nil && slices.ContainsFunc(op.Def().Traits, lacks) {
			err = op.Errorf("is not supported on %s", chip)
		}
	})
	return err
}
