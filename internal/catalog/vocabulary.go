package catalog

import (
	"cmp"
	"maps"
	"slices"

	"github.com/teardown/teardown/internal/catalog/phrase"
)

// Meaning is what the words of an error say. rules/errors.yaml describes each.
type Meaning string

// The meanings.
const (
	MeansTransient            Meaning = "transient"
	MeansTimeout              Meaning = "timeout"
	MeansNoConnection         Meaning = "noConnection"
	MeansRefusedCredentials   Meaning = "refusedCredentials" //nolint:gosec // The name of a meaning.
	MeansOtherRefusal         Meaning = "otherRefusal"
	MeansCloudDependency      Meaning = "cloudDependency"
	MeansRefusedDelete        Meaning = "refusedDelete"
	MeansWebhook              Meaning = "webhook"
	MeansGuestDown            Meaning = "guestDown"
	MeansNamespaceTerminating Meaning = "namespaceTerminating"
	MeansRoleMissing          Meaning = "roleMissing"
	MeansDrainBlocked         Meaning = "drainBlocked"
	MeansDependents           Meaning = "dependents"
)

var (
	// strictMeanings decide whether grounds hold, so a piece of a longer code does not give them.
	strictMeanings = []Meaning{MeansTransient, MeansTimeout, MeansNoConnection}
	allMeanings    = append([]Meaning{
		MeansRefusedCredentials, MeansOtherRefusal, MeansCloudDependency, MeansRefusedDelete, MeansWebhook,
		MeansGuestDown, MeansNamespaceTerminating, MeansRoleMissing, MeansDrainBlocked, MeansDependents,
	}, strictMeanings...)
)

// wordings are the ways to say one thing.
type wordings struct {
	Phrases []Word `yaml:"phrases"`
	// Except holds one of the phrases, and does not mean it.
	Except []Word `yaml:"except"`
}

// Meanings returns what the text of an error says, by the words of all rules files.
func (c *Catalog) Meanings(text string) []Meaning { return c.vocabulary.Find(text) }

func (c *checker) vocabulary(errors map[Word]wordings) {
	for _, name := range slices.SortedFunc(maps.Keys(errors), func(a, b Word) int { return cmp.Compare(a.line, b.line) }) {
		meaning := Meaning(name.Value)
		c.require(slices.Contains(allMeanings, meaning), name.line, "errors has %q, want one of %v", meaning, allMeanings)
		c.phrases(errors[name].Phrases, phrase.Entry[Meaning]{Meaning: meaning, Strict: slices.Contains(strictMeanings, meaning)})
		c.phrases(errors[name].Except, phrase.Entry[Meaning]{Meaning: meaning, Except: true})
	}
}

func (c *checker) phrases(texts []Word, entry phrase.Entry[Meaning]) {
	for _, text := range texts {
		var err error
		if entry.Phrase, err = phrase.Parse(text.Value); err != nil {
			c.require(false, text.line, "%v", err)
			continue
		}
		c.catalog.vocabulary.Add(entry)
	}
}
