package host

import (
	"context"

	"finaltouch/handler"
	"finaltouch/handler/internal/picture"
	"finaltouch/handler/internal/telegram"
	"finaltouch/handler/internal/words"
)

var (
	groupCommands   = []string{"new", "table", "hand", "leave", "stop", "puzzle", "rules", "help", "stats", "settings"}
	privateCommands = []string{"new", "hand", "leave", "stop", "puzzle", "rules", "help", "stats", "settings"}
)

// SetMenus sets the bot's command menus and descriptions, in every language. It writes only those that differ.
func SetMenus(ctx context.Context, config handler.Config) error {
	return explain(config, setMenus(ctx, newClient(config)))
}

func setMenus(ctx context.Context, client *telegram.Client) error {
	for _, language := range words.Languages() {
		set := func() error { return client.SetMenus(ctx, menusIn(language)) }
		if err := tryBriefly(ctx, set); err != nil {
			return err
		}
	}
	return nil
}

func menusIn(language words.Language) telegram.Menus {
	describe := func(names []string) (menu []telegram.Command) {
		for _, name := range names {
			menu = append(menu, telegram.Command{Command: name, Description: language.Say("menu." + name)})
		}
		return menu
	}
	menus := telegram.Menus{
		Group:            describe(groupCommands),
		Private:          describe(privateCommands),
		Description:      language.Say("profile.long"),
		ShortDescription: language.Say("profile.short"),
	}
	if language != words.Default {
		menus.Language = string(language)
	}
	return menus
}

// setPicture gives the bot our picture, unless it has one or Telegram will not say.
func setPicture(ctx context.Context, client *telegram.Client) error {
	has, err := client.HasPicture(ctx)
	if err != nil || has {
		return err
	}
	jpeg, err := picture.Avatar()
	if err != nil {
		return err
	}
	return client.SetPicture(ctx, jpeg)
}
