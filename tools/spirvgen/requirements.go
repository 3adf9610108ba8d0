package main

import (
	"slices"
	"strings"
)

// An entry that an extension brought is taken to need that extension, which later versions imply. The tables below
// hold the exceptions, where MLIR 22 asks for a version as well or instead.
var (
	versionOfExtension = map[string]string{"SPV_KHR_cooperative_matrix": "1.6", "SPV_EXT_mesh_shader": "1.4", "SPV_KHR_subgroup_rotate": "1.3"}
	onlyByVersion      = []string{
		"SPV_KHR_vulkan_memory_model", "SPV_EXT_descriptor_indexing", "SPV_EXT_demote_to_helper_invocation", "SPV_GOOGLE_hlsl_functionality1",
	}
	// An instruction leaves it to its capability to ask for these.
	onlyByCapability = []string{"SPV_KHR_subgroup_rotate", "SPV_KHR_uniform_group_instructions"}
)

func (g *generator) enumerantRequirement(kind string, e entry) int {
	switch {
	case len(e.Extensions) == 0:
	case kind != "MemoryModel" && e.Version != "None" && slices.Contains(onlyByVersion, e.Extensions[0]):
		e.Extensions = nil
	case e.Extensions[0] == "SPV_KHR_integer_dot_product":
	case kind == "Capability" && e.Extensions[0] != "SPV_KHR_cooperative_matrix":
		e.Version = ""
	default:
		e.Version = versionOfExtension[e.Extensions[0]]
	}
	return g.requirement(e)
}

func (g *generator) instructionRequirement(e entry) int {
	if e.Version == "None" && len(e.Extensions) == 0 && len(e.Capabilities) == 1 {
		e.Extensions = g.capabilities[e.Capabilities[0]].Extensions
	}
	if len(e.Extensions) > 0 {
		if e.Version = versionOfExtension[e.Extensions[0]]; slices.Contains(onlyByCapability, e.Extensions[0]) {
			e.Extensions = nil
		}
	}
	return g.requirement(e)
}

// requirement returns the index of what an entry needs.
func (g *generator) requirement(e entry) int {
	var fields, capabilities, extensions []string
	version := func(field, number string) {
		if number != "" && number != "None" && number != "1.0" {
			fields = append(fields, field+": Version"+strings.ReplaceAll(number, ".", ""))
		}
	}
	version("first", e.Version)
	version("last", e.LastVersion)
	for _, name := range e.Capabilities {
		capabilities = append(capabilities, "Capability"+keyword("Capability", g.capabilities[name]))
	}
	for _, name := range e.Extensions {
		extensions = append(extensions, "Extension"+extensionSuffix(name))
	}
	if slices.Sort(capabilities); len(capabilities) > 0 {
		fields = append(fields, "capabilities: []Capability{"+strings.Join(slices.Compact(capabilities), ", ")+"}")
	}
	if len(extensions) > 0 {
		fields = append(fields, "extensions: []Extension{"+strings.Join(extensions, ", ")+"}")
	}
	code := "{" + strings.Join(fields, ", ") + "}"
	if !slices.Contains(g.requirements, code) {
		g.requirements = append(g.requirements, code)
	}
	return slices.Index(g.requirements, code)
}

func (g *generator) requirementTable() {
	g.printf("\nvar requirements = [...]requirement{\n%s,\n}\n", strings.Join(g.requirements, ",\n"))
}
