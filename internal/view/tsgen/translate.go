package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// module is the TypeScript of one Go package, as it is being written.
type module struct {
	pkg      *types.Package
	comments map[token.Pos]string
	imports  map[string]bool
	body     strings.Builder
	err      error
}

// translate declares the package's exported constants and named basic types, and its structs that have JSON tags.
func translate(pkg *types.Package, syntax []*ast.File) (string, error) {
	m := &module{pkg: pkg, comments: comments(syntax), imports: map[string]bool{}}
	if pkg.Path() == viewPath {
		m.printf("\n%s", preamble())
	}
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			m.constant(object)
		case *types.TypeName:
			m.declare(object)
		}
	}
	head := heading(pkg.Name())
	for _, name := range slices.Sorted(maps.Keys(m.imports)) {
		head += fmt.Sprintf("import type * as %s from \"./%s\";\n", name, name)
	}
	return head + m.body.String(), m.err
}

func heading(pkg string) string {
	return "// Generated from Go's package " + pkg + " by `go run ./internal/view/tsgen`. Do not edit.\n"
}

// comments has the comment of each type, field and constant, by the position of its name.
func comments(syntax []*ast.File) map[token.Pos]string {
	found := map[token.Pos]string{}
	for _, file := range syntax {
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.GenDecl:
				if len(node.Specs) == 1 {
					found[node.Specs[0].Pos()] = node.Doc.Text()
				}
			case *ast.Field:
				found[node.Pos()] = node.Doc.Text() + node.Comment.Text()
			}
			return true
		})
	}
	return found
}

func (m *module) printf(format string, values ...any) { fmt.Fprintf(&m.body, format, values...) }

func (m *module) comment(indent string, object types.Object) string {
	words := strings.Fields(m.comments[object.Pos()])
	if len(words) == 0 {
		return ""
	}
	return indent + "/** " + strings.ReplaceAll(strings.Join(words, " "), "*/", "* /") + " */\n"
}

// constant leaves out those of a named type, which appear in that type's union.
func (m *module) constant(c *types.Const) {
	if _, plain := c.Type().(*types.Basic); plain {
		name := strings.ToLower(c.Name()[:1]) + strings.ReplaceAll(c.Name()[1:], "ID", "Id")
		m.printf("\n%sexport const %s = %s;\n", m.comment("", c), name, c.Val().ExactString())
	}
}

func (m *module) declare(name *types.TypeName) {
	switch underlying := name.Type().Underlying().(type) {
	case *types.Basic:
		m.printf("\n%sexport type %s = %s;\n", m.comment("", name), name.Name(), cmp.Or(m.values(name), m.typeOf(underlying)))
	case *types.Struct:
		if sent(underlying) {
			m.declareStruct(name, underlying)
		}
	}
}

// values is the union of the constants that have this type.
func (m *module) values(name *types.TypeName) string {
	var values []string
	for _, other := range m.pkg.Scope().Names() {
		if c, ok := m.pkg.Scope().Lookup(other).(*types.Const); ok && types.Identical(c.Type(), name.Type()) {
			values = append(values, c.Val().ExactString())
		}
	}
	slices.Sort(values)
	return strings.Join(slices.Compact(values), " | ")
}

// sent tells the protocol's structs from those that stay in the box.
func sent(s *types.Struct) bool {
	for i := range s.NumFields() {
		inner, isStruct := s.Field(i).Type().Underlying().(*types.Struct)
		if reflect.StructTag(s.Tag(i)).Get("json") != "" || s.Field(i).Embedded() && isStruct && sent(inner) {
			return true
		}
	}
	return false
}

func (m *module) declareStruct(name *types.TypeName, s *types.Struct) {
	var parameters, bases []string
	if named, ok := name.Type().(*types.Named); ok {
		for parameter := range named.TypeParams().TypeParams() {
			parameters = append(parameters, parameter.Obj().Name())
		}
	}
	var fields strings.Builder
	for i := range s.NumFields() {
		field := s.Field(i)
		key, options, _ := strings.Cut(reflect.StructTag(s.Tag(i)).Get("json"), ",")
		switch {
		case key == "-" || !field.Exported():
		case key == "" && field.Embedded():
			bases = append(bases, m.typeOf(pointee(field.Type())))
		default:
			fields.WriteString(m.comment("  ", field) + m.field(name.Name(), cmp.Or(key, field.Name()), options, field.Type()))
		}
	}
	m.printf("\n%sexport interface %s%s%s {\n%s}\n", m.comment("", name), name.Name(),
		list("<", parameters, ">"), list(" extends ", bases, ""), fields.String())
}

func (m *module) field(owner, key, options string, t types.Type) string {
	mark := ""
	if strings.Contains(options, "omit") {
		mark, t = "?", pointee(t)
	}
	text := m.typeOf(t)
	if narrow := narrowed(owner, key); narrow != "" && text == "string" {
		text = m.qualified("view", narrow)
	}
	return "  " + key + mark + ": " + text + ";\n"
}

func (m *module) typeOf(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		switch {
		case t.Info()&types.IsString != 0:
			return "string"
		case t.Info()&types.IsBoolean != 0:
			return "boolean"
		}
		return "number"
	case *types.Pointer:
		return m.typeOf(t.Elem()) + " | null"
	case *types.Slice:
		if _, nullable := t.Elem().(*types.Pointer); nullable {
			return "(" + m.typeOf(t.Elem()) + ")[]"
		}
		return m.typeOf(t.Elem()) + "[]"
	case *types.Array:
		return list("[", slices.Repeat([]string{m.typeOf(t.Elem())}, int(t.Len())), "]")
	case *types.Map:
		return "Record<string, " + m.typeOf(t.Elem()) + ">"
	case *types.TypeParam:
		return t.Obj().Name()
	case *types.Named:
		return m.named(t)
	}
	m.err = errors.Join(m.err, fmt.Errorf("there is no TypeScript for %s", t))
	return "never"
}

func (m *module) named(t *types.Named) string {
	home := t.Obj().Pkg()
	_, isStruct := t.Underlying().(*types.Struct)
	_, isBasic := t.Underlying().(*types.Basic)
	switch {
	case home != nil && home.Name() == "engine" && t.Obj().Name() == "Side":
		return m.qualified("view", "Side")
	case types.NewMethodSet(t).Lookup(nil, "MarshalText") != nil:
		return "string"
	case (isStruct || isBasic) && (home == m.pkg || strings.HasPrefix(home.Path(), viewPath)):
		var arguments []string
		for argument := range t.TypeArgs().Types() {
			arguments = append(arguments, m.typeOf(argument))
		}
		return m.qualified(home.Name(), t.Obj().Name()) + list("<", arguments, ">")
	}
	return m.typeOf(t.Underlying())
}

func (m *module) qualified(pkg, name string) string {
	if pkg == m.pkg.Name() {
		return name
	}
	m.imports[pkg] = true
	return pkg + "." + name
}

func pointee(t types.Type) types.Type {
	if pointer, ok := t.(*types.Pointer); ok {
		return pointer.Elem()
	}
	return t
}

// list is empty if the items are.
func list(before string, items []string, after string) string {
	if len(items) == 0 {
		return ""
	}
	return before + strings.Join(items, ", ") + after
}
