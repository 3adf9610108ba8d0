package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/tools/driver/input"
	"github.com/strata-compiler/strata/tools/driver/translate"
)

// A check is one pass or translation. Its error is a fault of Strata's, which a refusal is not.
type check struct {
	flag string
	run  func(*program) error
}

// A program is valid IR, which checks leave as it is.
type program struct {
	root *ir.Op
	text string
}

// read returns nil for invalid text.
func read(source *ir.Source) (*program, error) {
	root, err := parse(source)
	if err != nil {
		return nil, ifInternal(err)
	}
	text, err := reprint(root, "")
	return &program{root, text}, err
}

func parse(source *ir.Source) (*ir.Op, error) {
	return input.Parse(source, asm.Config{Dialects: passes.Dialects, AllowUnregistered: true})
}

// reprint returns the text of root, and checks that it reads back unless it is known to.
func reprint(root *ir.Op, known string) (string, error) {
	var text strings.Builder
	err := asm.Print(&text, root, asm.PrintOptions{})
	if err == nil && text.String() != known {
		if _, err = parse(&ir.Source{Name: "output", Text: text.String()}); err != nil {
			err = fmt.Errorf("does not read back: %w", err)
		}
	}
	return text.String(), err
}

func ifInternal(err error) error {
	if err != nil && strings.Contains(err.Error(), "internal error") {
		return err
	}
	return nil
}

func allChecks(varyOptions bool) (checks []check) {
	for _, entry := range passes.All {
		settings := []string{""}
		if varyOptions {
			settings = append(settings, otherSettings(entry)...)
		}
		for _, setting := range settings {
			if step, err := entry.Configure(setting); err == nil {
				checks = append(checks, check{strings.TrimSuffix("--"+entry.Info().Name+"="+setting, "="), passCheck(step)})
			}
		}
	}
	for _, translation := range translate.All {
		if translation.Export != nil {
			checks = append(checks, check{"--" + translation.Name, exportCheck(translation)})
		}
	}
	return checks
}

// otherSettings changes one option at a time. Some of the results are refused by the pass.
func otherSettings(entry pass.Entry) (settings []string) {
	for _, option := range entry.Options() {
		values := strings.Split(option.Type, "|")
		switch option.Type {
		case "bool":
			values = []string{"true", "false"}
		case "int", "uint":
			values = []string{"-1", "0", "2", "3"}
		case "int,...", "string,...":
			values = []string{"3", "2,0,3"}
		}
		for _, value := range values {
			if len(values) > 1 && value != option.Value {
				settings = append(settings, option.Name+"="+value)
			}
		}
	}
	return settings
}

func passCheck(step pass.Step) func(*program) error {
	manager := pass.Manager{Dialects: passes.Dialects, Passes: passes.All, Verify: pass.VerifyNever}
	return func(p *program) error {
		root := new(ir.Builder).Clone(p.root, new(ir.Mapping))
		if err := manager.Run(root, step); err != nil {
			return ifInternal(err)
		}
		if err := ir.Verify(root, passes.Dialects...); err != nil {
			return fmt.Errorf("invalid IR: %w", err)
		}
		_, err := reprint(root, p.text)
		return err
	}
}

func exportCheck(translation translate.Translation) func(*program) error {
	return func(p *program) error {
		root := new(ir.Builder).Clone(p.root, new(ir.Mapping))
		result, err := translation.Export(root, translate.Options{Dialects: passes.Dialects})
		if err != nil {
			return ifInternal(err)
		}
		_, err = result.WriteTo(io.Discard)
		return err
	}
}
