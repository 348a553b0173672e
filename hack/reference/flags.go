package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// row is a flag as the page shows it. Two commands share a flag when its rows are equal.
type row struct{ name, spelling, initial, meaning string }

var statedDefault = regexp.MustCompile(` \(default (.*)\)$`)

func rowOf(flag *pflag.Flag) row {
	value, meaning := pflag.UnquoteUsage(flag)
	r := row{name: flag.Name, spelling: strings.TrimSpace("--" + flag.Name + " " + strings.ToUpper(value)), meaning: meaning}
	if flag.Shorthand != "" {
		r.spelling = "-" + flag.Shorthand + ", " + r.spelling
	}
	if stated := statedDefault.FindStringSubmatch(meaning); stated != nil {
		r.initial, r.meaning = stated[1], strings.TrimSuffix(meaning, stated[0])
	} else if !slices.Contains([]string{"", "false", "0", "0s", "[]"}, flag.DefValue) {
		r.initial = "`" + flag.DefValue + "`"
	}
	return r
}

func rowsOf(command *cobra.Command) (rows []row) {
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			rows = append(rows, rowOf(flag))
		}
	})
	return rows
}

func without(rows, others []row) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return slices.Contains(others, r) })
}

func common(rows, others []row) []row { return without(rows, without(rows, others)) }

func names(rows []row) string {
	var spelled []string
	for _, r := range rows {
		spelled = append(spelled, "`--"+r.name+"`")
	}
	return strings.Join(spelled, ", ")
}

// group is flags that several commands take, and that the page describes once.
type group struct {
	title string
	rows  []row
}

// groupsOf names the shared flags. One that no group names is listed under each command that takes it.
func groupsOf(root *cobra.Command) (groups []group, err error) {
	for _, g := range []struct{ title, command, flags string }{
		{"Consent", "finish", "dry-run yes"},
		{"Judging", "finish", "stuck-after failed-after orphan-after grounds"},
		{"Force", "finish", "force grace-period settle"},
		{"Selection", "finish", "selector all-namespaces max-targets parallel"},
		{"Plans", "finish", "save-plan plan"},
		{"Dumps", "finish", "filename now"},
		{"Workload cluster", "finish", "destroy-cloud-resources cleanup-by cleanup-timeout guest-kubeconfig"},
		{"Azure credentials", "finish", "azure-creds azure-default-creds azure-cloud"},
		{"AWS credentials", "finish", "aws-creds sts-creds secret-creds role-arn aws-profile vpc-owner-aws-creds " +
			"aws-account aws-management-account aws-default-creds"},
		{"Infrastructure", "finish", "infra infra-id infra-timeout location resource-group-name preserve-resource-group dns-zone-rg-name " +
			"region base-domain base-domain-prefix preserve-iam private-zones-in-cluster-account include-data include-paused"},
		{"Reporting", "finish", "progress record-dir local fail-on-leaks"},
		{"Listing leaks", "leaks", "output all all-namespaces local"},
	} {
		command, _, err := root.Find([]string{g.command})
		if err != nil {
			return nil, err
		}
		made := group{title: g.title}
		for name := range strings.FieldsSeq(g.flags) {
			flag := command.Flags().Lookup(name)
			if flag == nil {
				return nil, fmt.Errorf("the group %q names --%s, which %s lacks; edit hack/reference/flags.go", g.title, name, g.command)
			}
			made.rows = append(made.rows, rowOf(flag))
		}
		groups = append(groups, made)
	}
	return groups, nil
}

// mention links to the group, and says how much of it is taken.
func (g group) mention(taken []row) string {
	link := fmt.Sprintf("[%s](#%s)", g.title, anchor(g.title))
	switch missing := without(g.rows, taken); {
	case len(missing) == 0:
		return link
	case len(missing) < len(taken):
		return link + " (not " + names(missing) + ")"
	default:
		return link + " (only " + names(taken) + ")"
	}
}
