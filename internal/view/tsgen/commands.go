package main

import (
	"fmt"
	"strings"

	"github.com/mandlibox/mandlibox/internal/party"
)

// commands is the union of all commands, each with the fields of view.Command that it takes.
func commands() string {
	var text strings.Builder
	var names []string
	text.WriteString(heading("party") + "import type { Command as Any } from \"./view\";\n\n" +
		"type Fields = Required<Any>;\n\nexport type Command = Pick<Any, \"as\"> & (\n")
	for _, rule := range party.Commands() {
		names = append(names, rule.Name)
		fmt.Fprintf(&text, "  | { type: %q", rule.Name)
		for field := range strings.FieldsSeq(rule.Fields) {
			fmt.Fprintf(&text, "; %s: Fields[%q]", field, strings.TrimSuffix(field, "?"))
		}
		text.WriteString(" }\n")
	}
	return text.String() + ");\n\nexport const commandTypes = " + list("[", quoted(names), "]") + " as const;\n"
}
