# Shows each of --planes as a sprite with its baked material, and saves each of --frames.
extends SceneTree

func option(name):
	for word in OS.get_cmdline_args():
		if word.begins_with(name):
			return word.trim_prefix(name).split(",")

func _initialize():
	get_root().usage = Viewport.USAGE_2D
	get_root().transparent_bg = true  # Or it keeps ten bits a channel, and reading them back rounds down.
	for plane in option("--planes="):
		var sprite = Sprite.new()
		sprite.centered = false
		sprite.texture = load("res://%s.png" % plane)
		sprite.material = load("res://proof/raster_%s.godot3.tres" % plane)
		root.add_child(sprite)
	for frame in option("--frames="):
		for sprite in root.get_children():
			sprite.material.set_shader_param("playing", false)
			sprite.material.set_shader_param("frame", int(frame))
		yield(self, "idle_frame")
		yield(VisualServer, "frame_post_draw")
		var picture = root.get_texture().get_data()
		picture.flip_y()
		picture.save_png("res://godot%s.png" % frame)
	quit()
