package main

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"strconv"
	"strings"
)

type badDeclaration struct{ error }

type loader struct {
	files    *token.FileSet
	packages map[string]*pkg
}

// A pkg is the syntax of a package, less its tests and generated file.
type pkg struct {
	*loader
	name, path, dir string
	vars            []string // In order of declaration.
	values          map[string]expr
	embeds          map[string]expr // What each struct type embeds first.
	methods         map[string]bool // As "Type.Method".
}

// An expr is an expression, with the file that gives meaning to its names.
type expr struct {
	ast.Expr
	pkg  *pkg
	file *ast.File
}

func newLoader() *loader { return &loader{token.NewFileSet(), map[string]*pkg{}} }

func check(err error) {
	if err != nil {
		panic(badDeclaration{err})
	}
}

func (l *loader) load(dir, importPath string) *pkg {
	p := &pkg{loader: l, path: importPath, dir: dir, values: map[string]expr{}, embeds: map[string]expr{}, methods: map[string]bool{}}
	names, err := filepath.Glob(filepath.Join(dir, "*.go"))
	check(err)
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") || filepath.Base(name) == outputName {
			continue
		}
		file, err := parser.ParseFile(l.files, name, nil, parser.SkipObjectResolution)
		check(err)
		p.name = file.Name.Name
		ast.Inspect(file, func(node ast.Node) bool { return p.record(file, node) })
	}
	return p
}

// record notes one top-level declaration, and reports whether to look inside the node.
func (p *pkg) record(file *ast.File, node ast.Node) bool {
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Recv == nil {
			p.methods[node.Name.Name] = true
		} else if receiver, ok := node.Recv.List[0].Type.(*ast.Ident); ok {
			p.methods[receiver.Name+"."+node.Name.Name] = true
		}
	case *ast.ValueSpec:
		for i, value := range node.Values {
			p.vars = append(p.vars, node.Names[i].Name)
			p.values[node.Names[i].Name] = expr{value, p, file}
		}
	case *ast.TypeSpec:
		if fields, ok := node.Type.(*ast.StructType); ok && len(fields.Fields.List) > 0 && fields.Fields.List[0].Names == nil {
			p.embeds[node.Name.Name] = expr{fields.Fields.List[0].Type, p, file}
		}
	default:
		return true
	}
	return false
}

func (e expr) with(inner ast.Expr) expr { return expr{inner, e.pkg, e.file} }

func (e expr) failf(format string, args ...any) {
	check(fmt.Errorf("%s: %s", e.pkg.files.Position(e.Pos()), fmt.Sprintf(format, args...)))
}

// importPath returns the path of the package that the file calls name.
func (e expr) importPath(name string) string {
	for _, spec := range e.file.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		if spec.Name != nil && spec.Name.Name == name || spec.Name == nil && path.Base(importPath) == name {
			return importPath
		}
	}
	e.failf("%s is not an imported package", name)
	return ""
}

// reference returns the package and the name to which x, pkg.x, &x or &pkg.x refers; or nil for any other expression.
func (e expr) reference() (*pkg, string) {
	switch node := e.Expr.(type) {
	case *ast.UnaryExpr:
		return e.with(node.X).reference()
	case *ast.Ident:
		return e.pkg, node.Name
	case *ast.SelectorExpr:
		importPath := e.importPath(node.X.(*ast.Ident).Name)
		if e.pkg.packages[importPath] == nil {
			dir, err := filepath.Abs(e.pkg.dir)
			check(err)
			found, err := build.Import(importPath, dir, build.FindOnly)
			check(err)
			e.pkg.packages[importPath] = e.pkg.load(found.Dir, importPath)
		}
		return e.pkg.packages[importPath], node.Sel.Name
	}
	return nil, ""
}

// resolve follows references to variables and constants until it reaches their value.
func (e expr) resolve() expr {
	if address, ok := e.Expr.(*ast.UnaryExpr); ok {
		return e.with(address.X).resolve()
	}
	if owner, name := e.reference(); owner != nil && owner.values[name].Expr != nil {
		return owner.values[name].resolve()
	}
	return e
}

// lastName returns x for x or pkg.x, and the name of the type for a composite literal.
func lastName(node ast.Expr) string {
	switch node := node.(type) {
	case *ast.Ident:
		return node.Name
	case *ast.SelectorExpr:
		return node.Sel.Name
	case *ast.IndexExpr:
		return lastName(node.X)
	case *ast.CompositeLit:
		return lastName(node.Type)
	}
	return ""
}

func (e expr) literal() (*ast.CompositeLit, expr) {
	value := e.resolve()
	literal, ok := value.Expr.(*ast.CompositeLit)
	if !ok {
		e.failf("a declaration must be plain data: write a composite literal, or name a variable that is one")
	}
	return literal, value
}

// items returns the elements of a slice literal; none if the expression is absent.
func (e expr) items() (items []expr) {
	if e.Expr != nil {
		literal, scope := e.literal()
		for _, item := range literal.Elts {
			items = append(items, scope.with(item))
		}
	}
	return items
}

// field returns a field of a struct literal. Its Expr is nil if the field is not set.
func (e expr) field(name string) expr {
	literal, scope := e.literal()
	for _, item := range literal.Elts {
		if pair, ok := item.(*ast.KeyValueExpr); !ok {
			e.failf("name the fields of this literal")
		} else if lastName(pair.Key) == name {
			return scope.with(pair.Value)
		}
	}
	return scope.with(nil)
}

// text returns the value of a constant string, or "" if the expression is absent.
func (e expr) text() string {
	if e.Expr == nil {
		return ""
	}
	switch value := e.resolve(); node := value.Expr.(type) {
	case *ast.BinaryExpr:
		return value.with(node.X).text() + value.with(node.Y).text()
	case *ast.BasicLit:
		text, err := strconv.Unquote(node.Value)
		check(err)
		return text
	}
	e.failf("expected a constant string")
	return ""
}

// mentions reports whether a union of flags, or a constant that stands for one, includes the named flag.
func (e expr) mentions(flag string) bool {
	if union, ok := e.Expr.(*ast.BinaryExpr); ok {
		return e.with(union.X).mentions(flag) || e.with(union.Y).mentions(flag)
	}
	if local, ok := e.Expr.(*ast.Ident); ok && e.pkg.values[local.Name].Expr != nil {
		return e.pkg.values[local.Name].mentions(flag)
	}
	return lastName(e.Expr) == flag
}

// hasMethod reports whether the named type, or one that it embeds, has a hand-written method.
func (p *pkg) hasMethod(typeName, method string) bool {
	if p.methods[typeName+"."+method] {
		return true
	}
	owner, embedded := p.embeds[typeName].reference()
	return owner != nil && owner.hasMethod(embedded, method)
}
