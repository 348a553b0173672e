package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// families are the commands whose subcommands differ too little for a section each.
var families = []string{"completion", "hypershift destroy cluster"}

type page struct {
	strings.Builder
	groups []group
}

func describe(root *cobra.Command) (string, error) {
	groups, err := groupsOf(root)
	if err != nil {
		return "", err
	}
	p := &page{groups: groups}
	commands := sections(root)
	p.paragraph("## Commands")
	p.WriteString("\n| Command | Does |\n|---|---|\n")
	for _, command := range commands {
		p.cells(fmt.Sprintf("[`%s`](#%s)", path(command), anchor(path(command))), command.Short)
	}
	for _, command := range commands {
		p.section(command)
	}
	p.paragraph("## Shared flags")
	p.paragraph("### Every command")
	p.table(rowsOf(root))
	p.paragraph("kubectl's other connection flags work too.")
	for _, g := range groups {
		p.paragraph("### " + g.title)
		p.table(g.rows)
	}
	return p.String(), nil
}

// sections leaves out the commands that only lead to one other.
func sections(parent *cobra.Command) (commands []*cobra.Command) {
	for _, command := range parent.Commands() {
		if command.Hidden {
			continue
		}
		if len(command.Commands()) != 1 || command.HasAvailableLocalFlags() {
			commands = append(commands, command)
		}
		if !slices.Contains(families, path(command)) {
			commands = append(commands, sections(command)...)
		}
	}
	return commands
}

func (p *page) section(command *cobra.Command) {
	p.paragraph("### " + path(command))
	p.paragraph("`" + command.Parent().CommandPath() + " " + command.Use + "`")
	p.paragraph(strings.Join(strings.Fields(cmp.Or(command.Long, command.Short+".")), " "))
	if command.Example != "" {
		p.paragraph("```sh" + strings.ReplaceAll("\n"+command.Example, "\n  ", "\n") + "\n```")
	}
	if slices.Contains(families, path(command)) {
		p.family(command.Commands())
	} else {
		p.flags(rowsOf(command))
	}
}

func (p *page) family(members []*cobra.Command) {
	var shared []row
	var working []string
	for _, member := range members {
		rows := rowsOf(member)
		if len(rows) == 0 {
			continue
		}
		working = append(working, "`"+member.Name()+"`")
		if len(working) == 1 {
			shared = rows
		}
		shared = common(shared, rows)
	}
	p.paragraph("For " + strings.Join(working, ", ") + ":")
	p.flags(shared)
	for _, member := range members {
		if rows := rowsOf(member); len(rows) == 0 {
			p.paragraph("`" + member.Name() + "`: " + member.Short + ".")
		} else if own := without(rows, shared); len(own) > 0 {
			p.paragraph("`" + member.Name() + "` adds:")
			p.flags(own)
		}
	}
}

func (p *page) flags(rows []row) {
	var mentions []string
	for _, g := range p.groups {
		if taken := common(g.rows, rows); len(taken) > 0 {
			mentions, rows = append(mentions, g.mention(taken)), without(rows, taken)
		}
	}
	p.table(rows)
	if len(mentions) > 0 {
		p.paragraph("Shared flags: " + strings.Join(mentions, ", ") + ".")
	}
}

func (p *page) table(rows []row) {
	if len(rows) > 0 {
		p.WriteString("\n| Flag | Default | Meaning |\n|---|---|---|\n")
	}
	for _, r := range rows {
		p.cells("`"+r.spelling+"`", r.initial, r.meaning)
	}
}

func (p *page) cells(cells ...string) {
	for _, cell := range cells {
		p.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
	}
	p.WriteString("|\n")
}

func (p *page) paragraph(text string) { p.WriteString("\n" + text + "\n") }

func path(command *cobra.Command) string {
	return strings.TrimPrefix(command.CommandPath(), command.Root().Name()+" ")
}

func anchor(heading string) string { return strings.ReplaceAll(strings.ToLower(heading), " ", "-") }
