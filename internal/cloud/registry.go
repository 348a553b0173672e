package cloud

import (
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"
)

// drivers is written only while packages are initialised.
var drivers = map[string]Driver{}

// Register adds a cloud. Package drivers imports each cloud's package, whose init calls this.
func Register(driver Driver) { drivers[driver.Traits().Name] = driver }

// Lookup returns a provider's driver, or nil if teardown cannot ask that provider.
func Lookup(provider string) Driver { return drivers[provider] }

// TraitsOf returns a provider's traits, which are all zero if it has no driver.
func TraitsOf(provider string) Traits {
	if driver := Lookup(provider); driver != nil {
		return driver.Traits()
	}
	return Traits{}
}

// HostedIdentities returns the Traits.HostedIdentity of every cloud. Some of those conditions are set on other platforms too.
func HostedIdentities() []string {
	return lo.FlatMap(Drivers(), func(driver Driver, _ int) []string { return driver.Traits().HostedIdentity })
}

// Names returns the names of the registered clouds, sorted.
func Names() []string { return slices.Sorted(maps.Keys(drivers)) }

// Drivers returns the registered clouds, in the order of Names.
func Drivers() []Driver {
	return lo.Map(Names(), func(name string, _ int) Driver { return drivers[name] })
}

// CredentialsAdvice says how to give credentials for some cloud.
func CredentialsAdvice() string {
	flags := lo.Map(Drivers(), func(driver Driver, _ int) string { return "--" + driver.Traits().CredentialsFlag })
	return "pass " + strings.Join(flags, ", ") + " or another of the credential flags"
}

// Key is the one spelling of a provider's id. Without a driver, that is the id itself.
func Key(provider, id string) string {
	if driver := Lookup(provider); driver != nil {
		return driver.Key(id)
	}
	return id
}
