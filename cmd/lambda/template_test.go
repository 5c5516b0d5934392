package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"finaltouch/handler/host"
)

func inTemplate(t *testing.T, path string) string { return fmt.Sprint(valueAt(t, path)) }

// valueAt returns the template's value at a dotted path, without any !Ref or other tag.
func valueAt(t *testing.T, path string) any { return valueIn(t, "template.yaml", path) }

func valueIn(t *testing.T, file, path string) any {
	text, err := os.ReadFile("../../" + file)
	if err != nil {
		t.Fatal(err)
	}
	var value any
	if err := yaml.Unmarshal(text, &value); err != nil {
		t.Fatal(err)
	}
	for name := range strings.SplitSeq(path, ".") {
		fields, _ := value.(map[string]any)
		value = fields[name]
	}
	return value
}

// Each of these passes cfn-lint either way, and would fail only in an AWS account.
func TestTemplateAvoidsWhatOnlyADeployWouldShow(t *testing.T) {
	const absent = "<nil>"
	const bot = "Resources.Bot.Properties."
	for path, want := range map[string]string{
		"Parameters.BotToken.NoEcho":                  "true",
		"Parameters.MemorySize.Default":               "512",
		bot + "MemorySize":                            "MemorySize",
		"Resources.Bot.Metadata.BuildMethod":          "go1.x",
		bot + "CodeUri":                               "cmd/lambda/",
		bot + "ReservedConcurrentExecutions":          absent,
		bot + "AutoPublishAlias":                      absent,
		bot + "Role":                                  "Role.Arn",
		bot + "LoggingConfig.LogGroup":                "Logs",
		bot + "Environment.Variables":                 "map[FINALTOUCH_ALLOWED_GROUPS:AllowedGroups FINALTOUCH_OWNER:Owner FINALTOUCH_TABLE:Table TELEGRAM_BOT_TOKEN:BotToken]",
		"Resources.Logs.Properties":                   "map[RetentionInDays:30]",
		"Resources.Table.Properties.TableName":        absent,
		"Resources.Table.DeletionPolicy":              "RetainExceptOnCreate",
		"Resources.Table.UpdateReplacePolicy":         "Retain",
		"Resources.Webhook.Properties.Token":          "BotToken",
		"Resources.Webhook.Properties.WebhookUrl":     "BotUrl.FunctionUrl",
		"Resources.Webhook.Properties.ServiceTimeout": "120",
		"Resources.Webhook.DependsOn":                 "[BotUrlPublicPermissions BotURLInvokeAllowPublicAccess]",
	} {
		if got := inTemplate(t, path); got != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
}

func TestOnlyANestedStackNamesTheBudgetsType(t *testing.T) {
	if strings.Contains(inTemplate(t, "Resources"), "AWS::Budgets") {
		t.Error("in a region without budgets, the stack could never be deployed a second time")
	}
	// CloudFormation refuses to change the type of a resource that existing stacks have.
	if valueAt(t, "Resources.Budget") != nil {
		t.Error("the name Budget is taken")
	}
	const stack = "Resources.BudgetStack."
	passed := inTemplate(t, stack+"Properties.Parameters")
	if inTemplate(t, stack+"Condition") != "MakesBudget" || passed != "map[AlarmEmail:AlarmEmail MonthlyBudget:MonthlyBudget]" {
		t.Errorf("the nested stack is %s", inTemplate(t, "Resources.BudgetStack"))
	}
	nested := inTemplate(t, stack+"Properties.TemplateURL")
	const budget = "Resources.Budget.Properties.Budget."
	for path, want := range map[string]string{
		"Transform":                        "<nil>", // or a deploy would need a capability that saved answers lack
		"Resources.Budget.Type":            "AWS::Budgets::Budget",
		budget + "BudgetName":              "<nil>",
		budget + "BudgetLimit.Amount":      "MonthlyBudget",
		budget + "CostTypes.IncludeCredit": "false",
	} {
		if got := fmt.Sprint(valueIn(t, nested, path)); got != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
}

// A stack is upgraded by a bare "sam deploy", which asks nothing. It would get
// a new, empty table if the table's id or keys changed.
func TestExistingStackUpgradesAndKeepsItsTable(t *testing.T) {
	const table = "Resources.Table.Properties."
	for path, want := range map[string]string{
		"Resources.Table.Type":                      "AWS::DynamoDB::Table",
		table + "KeySchema":                         "[map[AttributeName:partition KeyType:HASH] map[AttributeName:name KeyType:RANGE]]",
		table + "LocalSecondaryIndexes":             "<nil>",
		"Resources.Bot.Type":                        "AWS::Serverless::Function", // a new function would have a new address
		"Resources.Webhook.Type":                    "Custom::TelegramWebhook",
		"Resources.Webhook.Properties.ServiceToken": "Bot.Arn", // which CloudFormation refuses to change
	} {
		if got := inTemplate(t, path); got != want {
			t.Errorf("%s is %s, want %s", path, got, want)
		}
	}
	parameters, _ := valueAt(t, "Parameters").(map[string]any)
	for name := range parameters {
		if name != "BotToken" && valueAt(t, "Parameters."+name+".Default") == nil {
			t.Errorf("%s has no default", name)
		}
	}
}

func TestOutputsReadOnlyAttributesThatAnUpgradedStackHas(t *testing.T) {
	read := regexp.MustCompile(`\bWebhook\.(\w+)`).FindAllStringSubmatch(inTemplate(t, "Outputs"), -1)
	if len(read) == 0 {
		t.Fatal("no output reads the webhook's resource")
	}
	listed := strings.Fields(inTemplate(t, "Resources.Webhook.Properties.Attributes"))
	for _, match := range read {
		if _, given := attributes("", "", "")[match[1]]; !given || !slices.Contains(listed, match[1]) {
			t.Errorf("%s must be in the function's reply, and in the resource's Attributes", match[0])
		}
	}
}

func TestParametersCatchAWrongPasteAndPassWhatTheCodeAccepts(t *testing.T) {
	const token = "1234567890:made-up_token-of-thirty-five-chars0"
	for _, c := range []struct {
		parameter, variable string
		good, bad           []string
	}{
		{"BotToken", "TELEGRAM_BOT_TOKEN", []string{token}, []string{"", token + token, token[:30], "bot" + token, token + " ", "@my_bot"}},
		{"AllowedGroups", "FINALTOUCH_ALLOWED_GROUPS", []string{"", "-1001234567890", " -1 , -2,-3, "}, []string{"100", "-1-2", "@group", "-1;-2"}},
		{"Owner", "FINALTOUCH_OWNER", []string{"", "123456789", " 7123456789 "}, []string{"0", "-100", "@sasha", "1, 2", "1 2", token}},
	} {
		t.Setenv("TELEGRAM_BOT_TOKEN", token)
		pattern := regexp.MustCompile(inTemplate(t, "Parameters."+c.parameter+".AllowedPattern"))
		for _, value := range c.good {
			t.Setenv(c.variable, value)
			if _, err := host.Settings(); err != nil || !pattern.MatchString(value) {
				t.Errorf("%s refuses %q (the code says: %v)", c.parameter, value, err)
			}
		}
		for _, value := range c.bad {
			if pattern.MatchString(value) {
				t.Errorf("%s accepts %q", c.parameter, value)
			}
		}
	}
}
